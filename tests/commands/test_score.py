import json
from pathlib import Path

import pytest

from tests.running import run, saved, score

CASES = Path(__file__).parent.parent / "cases"
EXAMPLE = Path(__file__).parents[2] / "examples" / "game.json"
SCORING = [json.loads(line) for line in (CASES / "scoring.jsonl").read_text("utf-8").splitlines()]


def typed(*hands, **extras):
    rows = [{"Ann": {"points": ann}, "Bob": {"points": bob}} for ann, bob in hands]
    return {"players": ["Ann", "Bob"], "hands": rows, **extras}


def one_hand(ann, bob, **extras):
    return {"players": ["Ann", "Bob"], "hands": [{"Ann": ann, "Bob": bob}], **extras}


@pytest.mark.parametrize("case", SCORING, ids=[case["name"] for case in SCORING])
def test_each_scoring_case_passes_through_the_command(tmp_path, case):
    outcome = run("score", "--json", saved(tmp_path, case["record"]))
    result = json.loads(outcome.stdout)
    for key, expected in case["expect"].items():
        if key in ("error", "question"):
            assert list(result) == [key]
            assert result[key] and (expected is True or expected in result[key])
        else:
            assert result[key] == expected
    assert outcome.exit_code == ("hands" not in result)


@pytest.mark.parametrize("sheet", sorted((CASES / "sheets").iterdir()), ids=lambda path: path.name)
def test_one_sheet_saved_three_ways_scores_alike(sheet):
    result = json.loads(run("score", "--json", sheet).stdout)
    assert result["totals"] == {"Ann": 265, "Bob": 150, "Cy": 75}
    assert (len(result["hands"]), result["winner"]) == (3, None)


def test_json_is_a_line_for_each_file_in_order_and_one_failure_fails_the_run(tmp_path):
    good = saved(tmp_path, typed((36, -25)))
    outcome = run("score", "--json", good, tmp_path / "absent", good)
    first, second, third = outcome.stdout.splitlines()
    assert first == third
    assert first == '{"hands": [{"Ann": 36, "Bob": -25}], "totals": {"Ann": 36, "Bob": -25}, "winner": null}'
    assert "No such file" in json.loads(second)["error"]
    assert outcome.exit_code == 1


def test_the_default_is_a_readable_sheet(tmp_path):
    assert run("score", saved(tmp_path, typed((300, -20), (200, 5), (1, 900)))).stdout.splitlines() == [
        "Classic, to 500",
        "",
        " Hand    Ann    Bob",
        "-------------------",
        "    1    300    -20",
        "    2    200      5",
        "  (3)      1    900",
        "-------------------",
        "Total    500    -15",
        "",
        "Ann wins with 500.",
        "Hands in brackets came after the win, and don't count.",
    ]


def test_the_bundled_example_is_a_won_game_of_cards():
    outcome = run("score", EXAMPLE)
    assert outcome.exit_code == 0
    assert " wins with " in outcome.stdout


def test_scoring_stores_nothing(folder):
    run("score", EXAMPLE)
    assert not folder.exists()


def test_several_empty_hands_are_taken_as_meant(tmp_path):
    record = one_hand({"melded": "5h 5d 5s"}, {"melded": "Kc Kd Kh"})
    assert score(tmp_path, record)["totals"] == {"Ann": 15, "Bob": 30}


def test_a_bonus_needs_to_know_who_went_out(tmp_path):
    rules = {"preset": "classic", "out_bonus": 25}
    record = one_hand({"melded": "5h 5d 5s"}, {"melded": "Kc Kd Kh"}, rules=rules)
    assert "went_out" in score(tmp_path, record)["question"]
    record["hands"][0]["Bob"]["went_out"] = True
    assert score(tmp_path, record)["totals"] == {"Ann": 15, "Bob": 55}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({"players": ["Ann", "Bob"], "hands": [{"Ann": {"points": 5}}]}, "Nothing is entered for Bob"),
        (one_hand({"points": 5}, {"inhand": "3c"}), "Hand 1, Bob, inhand: Scorekeeper has no such key"),
        (one_hand({"points": True}, {"points": 1}), "whole number"),
        (one_hand({"points": 2.5}, {"points": 1}), "Hand 1, Ann, points"),
        (typed((1, 2), rules="gin"), "There is no preset “gin”"),
        (typed((1, 2), players=["Ann", "Cy"]), "Hand 1 names Bob, who isn't one of the players"),
        (typed((1, 2), teams=[["Ann", "Bob"]]), "two sides"),
        (typed((1, 2), played_at="last week"), "Can't read “last week”"),
        ('{"players": ["Ann", "Bob"],\n "hands": [}', "Line 2, column 12"),
        ('{"players": [], "players": []}', "“players” is given twice"),
        ("", "empty"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(tmp_path, record, cause):
    assert cause in score(tmp_path, record)["error"]
