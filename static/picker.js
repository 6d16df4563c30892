// Entering a hand, one player at a time. It only edits the form's fields: the server does the counting.

import { listenToCards } from "./card-pad.js";
import { BLANK } from "./entry.js";
import { claims, entries, form, hand, keepHand, kept, openHand, preview } from "./hand.js";
import { afterKey, listenToKeys, withoutLastSign } from "./keypad.js";
import { $, all, render } from "./picker-view.js";
import { deliver, handUrl, review } from "./unsent.js";
import { watch } from "./watch.js";

const { game, me, version } = form.dataset;
const leave = () => location.replace(`/games/${game}`);

let toEnter, undos, correcting; // of this hand
let entry, mode, pile, untouched; // of the player on show

const handComesNext = () => mode === "cards" && pile === "melded" && !correcting;
const show = () => render({ entry, mode, pile, untouched, correcting, undos, next: nextToEnter(), handComesNext: handComesNext() });
const refresh = () => preview().then(show);

function nextToEnter() {
  const at = entries.indexOf(entry);
  return [...entries.slice(at + 1), ...entries.slice(0, at)].find((other) => other.blank && toEnter.includes(other));
}

function begin(number) {
  openHand(number);
  // Coming back to a draft, as from the referee, carries on for the same players.
  hand.draft.query = location.search || hand.draft.query;
  const asked = new URLSearchParams(hand.draft.query);
  const only = entries.find(({ seat }) => seat === (asked.get("seat") ?? (asked.has("all") ? "" : me)));
  [toEnter, undos] = [only ? [only] : entries, []];
  correcting = toEnter.every((one) => one.stored.revision);
  const invalid = entries.find((one) => one.fieldset.querySelector(".error"));
  const left = !asked.has("seat") && entries.find(({ seat }) => seat === hand.draft.seat);
  turnTo(invalid || left || toEnter.find((one) => one.blank) || toEnter[0]);
  if (invalid) mode = "text";
  if (entry.seat === hand.draft.seat) [pile, untouched] = [hand.draft.pile, false];
  keepHand("draft") ? changed() : show();
}

function turnTo(next) {
  [entry, pile, untouched] = [next, "melded", true];
  const { points, melded, in_hand } = entry.values;
  const liked = localStorage.mode ?? "cards";
  mode = points ? "keypad" : !entry.onGrid ? "text" : (melded || in_hand) && liked === "keypad" ? "cards" : liked;
}

function changed() {
  keepHand("draft", { seat: entry.seat, pile });
  show();
  refresh();
}

// Makes a change that one tap can undo.
function edit(change) {
  undos.push({ entry, mode, pile, values: entry.values });
  if (!entry.onGrid) entry.values = BLANK;
  change();
  untouched = false;
  changed();
}

function undo() {
  const last = undos.pop();
  ({ entry, mode, pile } = last);
  entry.values = last.values;
  changed();
}

// A tap adds a card. If the decks have no more of it, it takes this player's off, or moves it to this pile.
function tap(card) {
  const { piles, spent } = claims(entry)(card);
  edit(() => {
    if (untouched && piles.length) {
      pile = piles[0]; // a correction: the right card will go where the wrong one was
      entry.remove(pile, card);
    } else if (spent && piles.includes(pile)) {
      for (const name of piles) if (name === pile) entry.remove(pile, card);
    } else {
      if (spent && piles.length) entry.remove(piles[0], card);
      entry.add(pile, [card]);
    }
  });
}

// A stroke passes over cards that are spoken for, but may start or end on someone else's.
function takeable(cards) {
  const claim = claims(entry);
  return [...new Set(cards)].filter((card) => {
    const { piles, spent } = claim(card);
    return !spent || (!piles.length && [cards[0], cards.at(-1)].includes(card));
  });
}

function choosePile(name) {
  [pile, untouched] = [name, false];
  changed();
}

function chooseMode(chosen) {
  mode = localStorage.mode = chosen;
  show();
}

const replaceWith = (values) => edit(() => (entry.values = { ...BLANK, ...values }));

function finishPlayer(values) {
  if (values) replaceWith(values);
  toEnter = toEnter.filter((one) => one !== entry);
  const next = nextToEnter();
  if (!next) return save();
  turnTo(next);
  changed();
}

async function save() {
  for (const one of entries) one.values = { points: withoutLastSign(one.values.points) };
  if (!keepHand("unsent")) return leave();
  document.body.inert = true;
  await Promise.race([deliver(), new Promise((wake) => setTimeout(wake, 1500))]);
  awaitDelivery();
}

function awaitDelivery() {
  const stuck = kept("stuck").find(({ id }) => id === hand.draft.id);
  if (stuck) return review(stuck);
  if (!kept("unsent").length) return leave();
  [mode, document.body.inert] = ["waiting", false];
  show();
  setTimeout(() => mode === "waiting" && awaitDelivery(), 500);
}

const firstNotQueued = (number) => (kept("unsent").some((record) => record.number === number) ? firstNotQueued(number + 1) : number);

function goOn() {
  const number = firstNotQueued(hand.draft.number);
  history.replaceState(null, "", `${handUrl({ game, number })}/edit${location.search}`);
  begin(number);
  refresh();
}

const MORE = {
  save,
  type: () => chooseMode("text"),
  zero: () => finishPlayer({ points: "0" }),
  "sat-out": () => finishPlayer({ sat_out: "y" }),
  clear: replaceWith,
};

listenToCards({ tap, takeable, stroke: (cards) => edit(() => entry.add(pile, takeable(cards))) });
listenToKeys({
  press: (key) => replaceWith({ points: afterKey(entry.values.points, key, untouched) }),
  finish: (points) => finishPlayer({ points }),
});
all(".tabs button").forEach((tab, index) => (tab.onclick = () => (turnTo(entries[index]), changed())));
for (const button of all("[data-pile]")) button.onclick = () => choosePile(button.dataset.pile);
for (const button of all("dialog button")) button.onclick = () => MORE[button.value]?.();
$("mode").onclick = () => chooseMode(mode === "cards" ? "keypad" : "cards");
$("more").onclick = () => document.querySelector("dialog").showModal();
$("joker").onclick = () => tap("joker");
$("undo").onclick = undo;
$("out").onclick = () => finishPlayer();
$("next").onclick = () => (handComesNext() ? choosePile("in_hand") : finishPlayer());
$("go-on").onclick = goOn;
form.oninput = changed;
form.onsubmit = (event) => (event.preventDefault(), finishPlayer());

document.documentElement.classList.add("picking");
document.body.hidden = false;
const number = Number(form.dataset.number);
begin(number);
if (firstNotQueued(number) > number) awaitDelivery();
watch(game, version, refresh, (status) => (status === 200) !== hand.reachable && refresh());
