"""Any rule set that the house rules allow."""

from hypothesis import strategies as st

from scorekeeper.rummy.rules import PRESETS

_POINTS = st.integers(0, 500)
_CHANGES = {
    "target": st.integers(1, 10_000),
    "values": st.tuples(*[_POINTS] * 13),
    "special_card": st.sampled_from(["Qs", "Ah", "9d", "7c", "Jh", "2s"]),
    "out_collects": st.sampled_from(["instead", "as-well"]),
    "several_past_target": st.just("went-out"),
    "tie": st.just("went-out"),
    "decks": st.sampled_from([1, 2]),
    "second_deck_from": st.integers(2, 13),
    "jokers": st.integers(0, 8),
    "deal_two_players": st.integers(3, 20),
    "deal_more_players": st.integers(3, 20),
    "top_discard": st.sampled_from(["keep", "keep-not-return", "use"]),
    "buried_discard": st.sampled_from(["meld-or-lay-off", "meld", "use-at-once"]),
    "lay_off_credit": st.sampled_from(["layer", "owner"]),
    "floating": st.sampled_from(["keep-a-card", "float", "out"]),
    "empty_stock": st.sampled_from(["ends", "play-on"]),
    **dict.fromkeys(["low_ace", "joker_value", "special_value", "out_bonus", "opening_minimum"], _POINTS),
    **{name: st.booleans() for name, value in PRESETS["classic"] if isinstance(value, bool)},
}

house_rules = st.builds(
    lambda preset, changes: preset.changed(name="Ours", **changes),
    st.sampled_from(list(PRESETS.values())),
    st.fixed_dictionaries({}, optional=_CHANGES),
)
