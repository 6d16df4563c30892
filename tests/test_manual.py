"""The manual fails when it is stale."""

import ast
import re
from importlib import import_module
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from scorekeeper.rummy.cards import write
from scorekeeper.rummy.notation import read_cards

ROOT = Path(__file__).parents[1]
SOURCES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "scorekeeper").rglob("*.py")}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def section(heading):
    return page("commands.md").partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


@pytest.mark.parametrize("name", main.list_commands(None))
def test_each_command_is_documented_with_just_its_options(name):
    options = [each for each in main.get_command(None, name).params if isinstance(each, click.Option)]
    flags = {flag for option in options for flag in option.opts + option.secondary_opts}
    assert section(f"`{name}`")
    assert set(re.findall(r"`(--[a-z-]+)`", section(f"`{name}`"))) == flags


def test_each_environment_variable_is_documented():
    read = re.findall(
        r"""(?:envvar=|environ\.get\(|os\.environ\[|getenv\()"(\w+)""", "".join(SOURCES.values())
    )
    assert set(re.findall(r"^\| `([A-Z_]+)`", section("Settings"), re.MULTILINE)) == set(read)


def test_each_limit_is_stated_once_with_its_value():
    """A MAX_…_SHOWN only shortens a list on a page."""
    limits = []
    for path, source in SOURCES.items():
        module = ".".join(path.relative_to(ROOT / "scorekeeper").with_suffix("").parts)
        for node in ast.walk(ast.parse(source)):
            assigned = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            if assigned and re.fullmatch(r"MAX_\w+(?<!_SHOWN)", node.id):
                value = getattr(import_module(f"scorekeeper.{module}"), node.id)
                limits.append((f"{value:,}", f"{module}.{node.id}"))
    stated = re.findall(r"\| ([\d,]+)[^|]*\| `([\w.]+)` \|", page("limits.md"))
    assert set(stated) == set(limits)
    assert len(stated) == len(limits)


def test_each_example_of_the_notation_reads_as_shown():
    examples = re.findall(r"^\| `(.+)` \| `(.+)` \|", page("notation.md"), re.MULTILINE)
    assert examples
    assert [(text, write(read_cards(text))) for text, _ in examples] == examples


def test_the_readme_shows_what_its_example_prints(monkeypatch):
    monkeypatch.chdir(ROOT)
    printed = CliRunner().invoke(main, ["score", "examples/game.json"]).output
    assert f"score examples/game.json\n{printed}```" in page("../README.md")


def test_the_readme_lists_each_page_and_no_link_is_broken():
    pages = sorted((ROOT / "docs").glob("*.md"))
    assert all(f"(docs/{path.name})" in page("../README.md") for path in pages)
    for path in [ROOT / "README.md", *pages]:
        for link in re.findall(r"\]\((?!http|#)([^)#]+)", path.read_text(encoding="utf-8")):
            assert (path.parent / link).exists(), (path.name, link)
