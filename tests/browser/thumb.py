"""One thumb on a phone, sending real touch events and counting them."""

from scorekeeper.rummy.cards import ACE, KING, SUITS
from scorekeeper.rummy.notation import read_cards

_COLUMNS = list(SUITS)
_CENTRE = "one => { const b = one.getBoundingClientRect(); return [b.x + b.width / 2, b.y + b.height / 2] }"
_CLICK_TWICE = "one => [1, 2].map(detail => one.dispatchEvent(new MouseEvent('click', { detail })))"


class Thumb:
    """A plain thumb strokes only along straight, whole melds and lay-offs, and types every digit.

    A practised one also dips round the missing card of a set, strokes neighbours that it holds in hand,
    and ends a typed score on the keypad's one-tap finishes.
    """

    def __init__(self, page, practised=False):
        self.page, self.practised, self.touches = page, practised, 0
        self._input = page.context.new_cdp_session(page)

    def tap(self, selector):
        self.touches += 1
        self.page.locator(selector).first.tap()

    def _tap_in_picker(self, selector):
        """Nothing there moves or scrolls, so the only wait is for a button that just changed its meaning."""
        self.touches += 1
        if selector in ("#next", "#out"):
            self.page.wait_for_selector(f"{selector}:not([aria-disabled=true])")
        self.page.touchscreen.tap(*self.page.eval_on_selector(selector, _CENTRE))

    def double_tap(self, selector):
        self.page.wait_for_selector(f"{selector}:not([aria-disabled=true])")
        # In one go, so that a busy machine can't part the two.
        self.page.eval_on_selector(selector, _CLICK_TWICE)

    def press(self, label):
        self.tap(f':is(button, a):visible:has-text("{label}")')

    def open_picker(self, selector="#enter"):
        self.tap(selector)
        self.page.wait_for_selector(".picking #next")

    def back_at_sheet(self):
        self.page.wait_for_selector("#live")

    def centre(self, card):
        return self.page.eval_on_selector(f"[data-card='{card}']", _CENTRE)

    def slide(self, *points):
        self.touches += 1
        path = [points[0]]
        for x, y in points[1:]:
            x0, y0 = path[-1]
            path += [(x0 + (x - x0) * step / 2, y0 + (y - y0) * step / 2) for step in (1, 2)]
        for index, (x, y) in enumerate(path):
            event = {"type": "touchMove" if index else "touchStart", "touchPoints": [{"x": x, "y": y}]}
            self._input.send("Input.dispatchTouchEvent", event)
        self._input.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def stroke(self, first, last):
        self.slide(self.centre(first), self.centre(last))

    def tap_card(self, card):
        self._tap_in_picker("#joker" if card == "joker" else f"[data-card='{card}']")

    def enter_cards(self, melded, in_hand):
        """One player's cards, ending on the button that moves on or saves."""
        for group in read_cards(melded):
            self._enter_group(group)
        held = [card for group in read_cards(in_hand, in_hand=True) for card in group]
        if not held:
            return self._tap_in_picker("#out")
        self._tap_in_picker("#next")
        for group in _neighbours(held) if self.practised else [[card] for card in held]:
            self._enter_group(group)
        self._tap_in_picker("#next")

    def enter_score(self, points):
        keys = str(points)
        finish = self.practised and 10 <= abs(points) < 300
        for key in keys[:-1] if finish else keys:
            self._tap_in_picker(f"[data-key='{key}']")
        self._tap_in_picker(f"[data-score='{keys}']" if finish else "#next")

    def _enter_group(self, group):
        cards = [card.face for card in group if not card.joker]
        is_set = len({card.rank for card in cards}) == 1
        repeats = [card for index, card in enumerate(cards) if card in cards[:index]]
        for part in [sorted(set(cards))] if is_set else _unbroken(cards):
            if len(part) == 1:
                self.tap_card(part[0].notation)
            elif is_set:
                self._stroke_set(part)
            else:
                self._stroke_run(part)
        for card in [*(repeats if is_set else ()), *(card.face for card in group if card.joker)]:
            self.tap_card(card.notation)

    def _stroke_run(self, cards):
        if cards[-1].rank != ACE:
            return self.stroke(cards[0].notation, cards[-1].notation)
        x, y = self.centre(cards[-2].notation)
        self.slide(self.centre(cards[0].notation), (x, y + 45))

    def _stroke_set(self, cards):
        first, last = (_COLUMNS.index(card.suit) for card in (cards[0], cards[-1]))
        row = [cards[0]._replace(suit=suit) for suit in _COLUMNS[first : last + 1]]
        in_the_way = [card for card in row if card not in cards and self._is_free(card)]
        if in_the_way and not self.practised:
            for part in _unbroken_across(cards):
                self._enter_group(part)
            return
        points = [(self.centre(card.notation), 50 * (card in in_the_way)) for card in row]
        self.slide(*((x, y + dip) for (x, y), dip in points))

    def _is_free(self, card):
        return "taken" not in self.page.get_attribute(f"[data-card='{card.notation}']", "class")


def _split(cards, follows):
    parts = []
    for card in cards:
        if parts and follows(parts[-1][-1], card):
            parts[-1].append(card)
        else:
            parts.append([card])
    return parts


def _unbroken(run):
    """A run is written low end first; a joker leaves a gap in it."""
    return _split(run, lambda last, card: card.suit == last.suit and card.rank == last.rank % KING + 1)


def _unbroken_across(cards):
    return _split(cards, lambda last, card: _COLUMNS.index(card.suit) == _COLUMNS.index(last.suit) + 1)


def _neighbours(held):
    """Cards in hand that touch on the grid: down a suit, then across a rank."""
    runs = _unbroken(
        sorted((card for card in held if not card.joker), key=lambda card: (card.suit, card.rank))
    )
    singles = sorted(run[0] for run in runs if len(run) == 1)
    rows = _split(singles, lambda last, card: card.rank == last.rank and card.suit != last.suit)
    pairs = [part for row in rows for part in _unbroken_across(row)]
    return [*(run for run in runs if len(run) > 1), *pairs, *([card] for card in held if card.joker)]
