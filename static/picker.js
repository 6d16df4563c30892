// Entering a hand, one player at a time. It only edits the form's fields: the server does the counting.

import { listenToCards, showCards } from "./card-pad.js";
import { BLANK, Entry, PILES, spelledOut } from "./entry.js";
import { afterKey, listenToKeys, showKeypad, withoutLastSign } from "./keypad.js";
import { deliver, forget, handUrl, keep, newId, post, records, review } from "./unsent.js";
import { watch } from "./watch.js";

const $ = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const signed = (points, plus = "") => (points < 0 ? `−${-points}` : (points ? plus : "") + points);
const form = $("entry");
const { game, me } = form.dataset;
const asked = new URLSearchParams(location.search);
const entries = all("[data-seat]").map((fieldset) => new Entry(fieldset));
const only = entries.find(({ seat }) => seat === (asked.get("seat") ?? (asked.has("all") ? "" : me)));
const HINTS = {
  melded: "Slide over a run or a set. Tap single cards.",
  in_hand: "Tap the cards still in hand.",
  keypad: "A number, or a sum like 45+30−15.",
  text: "Like 5h 5d 5s, 8-10s, Qc. Dictation works too.",
};

let table = JSON.parse(form.dataset.table); // the server's last word
let draft, toEnter, undos, correcting; // of this hand
let entry, mode, pile, untouched; // of the player on show
let reachable = true, previews = 0, waiting = false;

const changedFields = () =>
  Object.fromEntries(
    entries.filter((one) => one.changed).flatMap((one) =>
      Object.entries(one.values).map(([field, value]) => [`seat${one.seat}-${field}`, value])),
  );
const ofThisGame = (state) => records().filter((record) => record.game === game && record.state === state);
const leave = () => location.replace(`/games/${game}`);

function openHand(number) {
  const ahead = number - form.dataset.number;
  const ordinal = Number(form.dataset.ordinal) + ahead;
  const resumed = ofThisGame("draft").find((record) => record.number === number);
  draft = resumed ?? { id: newId(), made: Date.now(), state: "draft", game, number, ordinal, fields: {} };
  for (const one of entries) {
    one.stored = table.seats[one.seat].stored;
    if (ahead) one.values = one.stored = JSON.parse(form.dataset.fresh)[one.seat];
    for (const field of one.changed ? [] : Object.keys(one.stored)) {
      one.values = { [field]: draft.fields[`seat${one.seat}-${field}`] ?? one.stored[field] };
    }
  }
  if (ahead) table = { ...table, seats: {} };
  toEnter = only ? [only] : entries;
  undos = [];
  waiting = false;
  correcting = toEnter.every((one) => one.stored.revision);
  const invalid = entries.find((one) => one.fieldset.querySelector(".error"));
  const left = entries.find(({ seat }) => seat === draft.seat);
  turnTo(invalid ?? (asked.has("seat") && only || left) ?? toEnter.find((one) => one.blank) ?? toEnter[0]);
  if (invalid) mode = "text";
  else if (entry === left) pile = draft.pile;
  changed();
}

function turnTo(next) {
  [entry, pile, untouched] = [next, "melded", true];
  const { points, melded, in_hand } = entry.values;
  const liked = localStorage.mode ?? "cards";
  mode = points ? "keypad" : !onGrid() ? "text" : (melded || in_hand) && liked === "keypad" ? "cards" : liked;
}

const onGrid = () => PILES.every((name) => entry.groups(name));

function chooseMode(chosen) {
  mode = localStorage.mode = chosen;
  render();
}

// Makes a change that one tap can undo.
function edit(change) {
  undos.push({ entry, mode, pile, values: entry.values });
  if (!onGrid()) entry.values = BLANK;
  change();
  untouched = false;
  changed();
}

function changed() {
  const lines = entries.filter((one) => one.changed).map((one) => one.readable);
  draft = { ...draft, fields: changedFields(), lines, seat: entry.seat, pile };
  lines.length ? keep(draft) : forget(draft.id);
  render();
  preview().catch(() => {});
}

async function preview() {
  const turn = ++previews;
  try {
    const answer = await (await post(`${handUrl(draft)}/preview`, changedFields())).json();
    if (turn !== previews || waiting) return;
    [table, reachable] = [answer, true];
    learnSpellings();
    for (const one of entries) one.follow(table.seats[one.seat].stored);
  } catch (error) {
    reachable = false;
    throw error;
  } finally {
    render();
  }
}

function learnSpellings() {
  for (const [text, plain] of Object.entries(table.plain)) spelledOut.set(text, plain);
}

function claims() {
  const held = entries.flatMap((one) => PILES.flatMap((name) => one.cards(name).map((card) => ({ one, name, card }))));
  return (card) => {
    const copies = held.filter((copy) => copy.card === card);
    const spare = (card === "joker" ? table.jokers : table.decks) - copies.length;
    const piles = copies.filter(({ one }) => one === entry).map(({ name }) => name);
    const others = copies.filter(({ one }) => one !== entry).map(({ one }) => one.name);
    return { piles, others, spent: spare <= 0, clash: spare < 0 };
  };
}

function tap(card) {
  const { piles, spent } = claims()(card);
  edit(() => {
    if (untouched && piles.length) entry.remove((pile = piles[0]), card); // its replacement goes in the same pile
    else if (!spent || !piles.length) entry.add(pile, [card]);
    else if (piles.includes(pile)) piles.forEach((name) => name === pile && entry.remove(pile, card));
    else entry.remove(piles[0], card), entry.add(pile, [card]);
  });
}

// A stroke passes over cards that are spoken for, but may start or end on someone else's.
function takeable(cards) {
  const claim = claims();
  return cards.filter((card, index) => {
    const { piles, spent } = claim(card);
    return cards.indexOf(card) === index && (!spent || (!piles.length && index % (cards.length - 1 || 1) === 0));
  });
}

function nextToEnter() {
  const at = entries.indexOf(entry);
  return [...entries.slice(at + 1), ...entries.slice(0, at)].find((one) => one.blank && toEnter.includes(one));
}

const handComesNext = () => mode === "cards" && pile === "melded" && !correcting;

function finishPlayer() {
  entry.values = { points: withoutLastSign(entry.values.points) };
  toEnter = toEnter.filter((one) => one !== entry);
  const next = nextToEnter();
  if (!next) return save();
  turnTo(next);
  changed();
}

async function save() {
  if (waiting) return;
  for (const one of entries) one.values = { points: withoutLastSign(one.values.points) };
  const lines = entries.filter((one) => one.changed).map((one) => one.readable);
  if (!lines.length) return forget(draft.id), leave();
  keep({ ...draft, fields: changedFields(), lines, state: "unsent" });
  waiting = true;
  const slow = setTimeout(render, 700);
  await deliver();
  clearTimeout(slow);
  moveOnOnceSent();
}

function moveOnOnceSent() {
  if (!waiting) return;
  const stuck = ofThisGame("stuck").find(({ id }) => id === draft.id);
  if (stuck) return review(stuck);
  if (!ofThisGame("unsent").length) return leave();
  render();
  setTimeout(moveOnOnceSent, 500);
}

function render() {
  const showing = waiting ? "waiting" : mode;
  for (const part of all(".picker")) part.hidden = waiting;
  for (const [name, id] of Object.entries({ cards: "cards", keypad: "keypad", text: "entry", waiting: "waiting" })) {
    $(id).hidden = showing !== name;
  }
  const told = (one) => (reachable && table.seats[one.seat]) || {};
  const claim = claims();
  // Until the melds are all in, a lay-off may only seem to fit nowhere.
  const clashing = PILES.some((name) => entry.cards(name).some((card) => claim(card).clash));
  const judged = clashing || mode !== "cards" || pile === "in_hand" || untouched || correcting;
  const { points, invalid, fault, blamed } = told(entry);

  all("[data-tab]").forEach((tab, index) => {
    const one = entries[index], total = told(one).points?.[2];
    one.fieldset.hidden = one !== entry;
    tab.ariaCurrent = one === entry ? "true" : null;
    tab.lastChild.textContent = one.values.sat_out ? "–" : one.blank ? "" : total === undefined ? "✓" : signed(total);
    tab.classList.toggle("blamed", Boolean(judged && told(one).fault));
    if (one === entry) tab.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  all("[data-pile]").forEach((button, index) => {
    button.hidden = mode !== "cards";
    button.ariaPressed = button.dataset.pile === pile;
    button.lastChild.textContent = points?.[index] ? signed(points[index], "+") : "";
  });
  $("prompt").hidden = mode === "cards";
  $("prompt").textContent = `Hand ${draft.ordinal}: ${entry.name}`;
  $("total").textContent = points ? `= ${signed(points[2])}` : "";
  $("mode").textContent = mode === "cards" ? "123" : "Cards";
  $("mode").ariaLabel = mode === "cards" ? "123: use the keypad" : "Cards: use the picker";
  showCards((card) => {
    const claimed = claim(card);
    return { ...claimed, blamed: claimed.clash || Boolean(judged && blamed?.includes(card)) };
  });
  showKeypad(entry.values.points, untouched);

  const trouble = (!/[+-]$/.test(entry.values.points) && invalid) || (judged && fault) || "";
  const offline = !reachable && "Not scored yet: the server is out of reach. Carry on; nothing is lost.";
  const message = trouble || offline || (entry.values.sat_out && `${entry.name} sat this hand out.`) || HINTS[mode === "cards" ? pile : mode];
  if ($("message").textContent !== message) $("message").textContent = message;
  $("message").className = trouble && "error";
  const jokers = entry.cards(pile).filter((card) => card === "joker").length;
  $("joker").hidden = mode !== "cards" || !(table.jokers || claim("joker").piles.length);
  $("joker").lastChild.textContent = jokers ? `×${jokers}` : "";
  $("undo").disabled = !undos.length;
  $("out").hidden = !handComesNext();
  $("out").disabled = !entry.values.melded || Boolean(entry.values.in_hand);
  const next = nextToEnter();
  $("next").textContent = handComesNext() ? "Cards in hand ›" : !next ? "Save" : `${entry.blank ? "Skip to" : "Next:"} ${next.name} ›`;
}

const choosePile = (name) => {
  [pile, untouched] = [name, false];
  changed();
};
const type = (points) => edit(() => (entry.values = { ...BLANK, points }));
const MORE = {
  save,
  type: () => chooseMode("text"),
  "sat-out": () => (edit(() => (entry.values = { ...BLANK, sat_out: "y" })), finishPlayer()),
  clear: () => edit(() => (entry.values = BLANK)),
};

listenToCards({ tap, takeable, stroke: (cards) => edit(() => entry.add(pile, takeable(cards))) });
listenToKeys({
  press: (key) => type(afterKey(entry.values.points, key, untouched)),
  finish: (score) => (type(score), finishPlayer()),
});
all("[data-tab]").forEach((tab, index) => (tab.onclick = () => (turnTo(entries[index]), changed())));
for (const button of all("[data-pile]")) button.onclick = () => choosePile(button.dataset.pile);
for (const button of all("dialog button")) button.onclick = () => MORE[button.value]?.();
$("mode").onclick = () => chooseMode(mode === "cards" ? "keypad" : "cards");
$("more").onclick = () => document.querySelector("dialog").showModal();
$("joker").onclick = () => tap("joker");
$("out").onclick = finishPlayer;
$("next").onclick = () => (handComesNext() ? choosePile("in_hand") : finishPlayer());
$("undo").onclick = () => {
  const last = undos.pop();
  ({ entry, mode, pile } = last);
  entry.values = last.values;
  changed();
};
$("go-on").onclick = () => {
  history.replaceState(null, "", `#${firstUnqueued(draft.number)}`);
  openHand(firstUnqueued(draft.number));
};
form.oninput = changed;
form.onsubmit = (event) => (event.preventDefault(), finishPlayer());

function firstUnqueued(number) {
  return ofThisGame("unsent").some((record) => record.number === number) ? firstUnqueued(number + 1) : number;
}

// What the server sent back to be mended is in the fields again.
forget(form.elements.operation.value);
learnSpellings();
document.documentElement.classList.add("picking");
const number = Number(location.hash.slice(1) || form.dataset.number);
openHand(number);
if (firstUnqueued(number) !== number) {
  waiting = true;
  moveOnOnceSent();
}
watch(game, form.dataset.version, preview, () => {});
