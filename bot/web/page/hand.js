/* The viewer's own tiles, and choosing a move by tap or by key. */
import { Refusal } from "./api.js";
import { lightEnds, nearestEnd } from "./board.js";
import { post } from "./connection.js";
import { animate, byId, el, emit, fill, labelled, word } from "./dom.js";
import { explain, toast } from "./sheet.js";
import { domino, keyOf, sentence, spoken } from "./tiles.js";

/** In widths of a tile: the least room that each takes across, and down. */
const PITCH = 1.16;
const ROW = 2.36;
const WIDEST_TILE = 56;
const NARROWEST_SLOT = 38.5;
const FEWEST_COLUMNS = 7;
const FINGER = 44;

/** A second tap sooner than this is a slip of the finger, and no change of mind. */
const SLIP_MS = 350;

const hand = byId("hand");

/** @type {Scene | null} */
let scene = null;

/** @type {Tile | null} The tile that waits for its end, or to be confirmed. */
let chosen = null;
let chosenAt = 0;
let isSending = false;

const slots = () => [...hand.querySelectorAll("button")];

/** @param {Tile} tile */
export const slotOf = (tile) => slots().find((slot) => slot.value === tile);

/** @param {Tile | null} tile */
export const movesOf = (tile) => scene?.moves.filter((move) => keyOf(move.tile) === tile) ?? [];

/** As few rows as leave each tile wide enough for a finger, in a third or so of the screen. */
function fitTiles() {
  const count = slots().length;
  const width = hand.clientWidth - 10;
  const height = innerHeight * (innerWidth > innerHeight ? 0.52 : 0.34);
  const mostColumns = Math.max(FEWEST_COLUMNS, Math.floor(width / NARROWEST_SLOT));
  const rows = Math.ceil(count / mostColumns) || 1;
  const columns = Math.ceil(count / rows) || 1;
  const across = width / Math.max(columns, FEWEST_COLUMNS);
  const side = Math.min(across / PITCH, height / rows / ROW, WIDEST_TILE);
  const pitch = Math.floor(Math.min(width / columns, Math.max(side * 1.3, FINGER)));
  hand.style.setProperty("--side", `${Math.floor(side)}px`);
  hand.style.setProperty("--pitch", `${pitch}px`);
  hand.style.setProperty("--margin", `${(hand.clientWidth - columns * pitch) / 2 - 1}px`);
}

/** Adds and removes tiles, and slides the others along. @param {Tile[]} tiles */
function arrange(tiles) {
  const before = new Map(slots().map((slot) => [slot.value, slot.getBoundingClientRect()]));
  const hadFocus = hand.contains(document.activeElement);
  for (const slot of slots()) if (!tiles.includes(slot.value)) slot.remove();
  tiles.forEach((tile, index) => {
    const slot = slotOf(tile) ?? Object.assign(
      el("button", "slot", domino(tile), el("span", "points")), { value: tile });
    if (hand.children[index] !== slot) hand.insertBefore(slot, hand.children[index] ?? null);
  });
  fitTiles();
  let arrivals = 0;
  for (const slot of slots()) {
    const [old, now] = [before.get(slot.value), slot.getBoundingClientRect()];
    if (!old)
      animate(slot, [{ opacity: 0, translate: "0 -1em", offset: 0 }], 250, 30 * arrivals++);
    else if (old.x !== now.x || old.y !== now.y)
      animate(slot, [{ translate: `${old.x - now.x}px ${old.y - now.y}px`, offset: 0 }], 320);
  }
  if (hadFocus && !hand.contains(document.activeElement)) slots()[0]?.focus();
}

/**
 * @param {HTMLButtonElement} slot
 * @param {Scene} now
 */
function mark(slot, now) {
  const moves = movesOf(slot.value);
  const isHinted = moves.some(({ id }) => id === now.hint);
  const isDrawn = now.drawn.includes(slot.value);
  const points = Math.max(0, ...moves.map((move) => move.points));
  slot.classList.toggle("playable", moves.length > 0);
  slot.classList.toggle("hinted", isHinted);
  slot.classList.toggle("drawn", isDrawn);
  slot.classList.toggle("chosen", slot.value === chosen);
  slot.setAttribute("aria-disabled", `${moves.length === 0}`);
  slot.lastElementChild?.replaceChildren(points ? `+${points}` : "");
  const name = moves.map(({ label }) => spoken(label)).join(", ") || slot.value.replace("-", " ");
  labelled(slot, [isHinted && word("suggested"), isDrawn && word("justDrawn"), name]
    .filter(Boolean).join(" "));
}

/** Shows what is playable, chosen and hinted, and says what to do. */
function markAll() {
  if (!scene) return;
  const { hint, moves } = scene;
  for (const slot of slots()) mark(slot, scene);
  hand.classList.toggle("on-turn", moves.length > 0);
  const choices = movesOf(chosen);
  lightEnds(chosen ? choices : moves.filter(({ id }) => id === hint), chosen !== null);

  let status = scene.status;
  if (choices.length > 1) status = word("whichEnd");
  else if (chosen && scene.confirms) status = word("confirm", `[${chosen.replace("-", "|")}]`);
  byId("status").classList.toggle("on-turn", moves.length > 0);
  fill(byId("status"), status, () => status ? [el("span", "", ...sentence(status))] : []);
}

/** @param {Scene} next */
export function drawHand(next) {
  if (next.position !== scene?.position || !next.moves.length) {
    chosen = null;
    hand.querySelector(".sent")?.classList.remove("sent");
  }
  scene = next;
  hand.hidden = next.you === null || Boolean(next.card ?? next.sheet);
  arrange(hand.hidden ? [] : next.hand);
  markAll();
}

/** @param {Tile | null} tile Lifts it and lights its ends, or with null puts it back. */
export function choose(tile) {
  if (tile && tile !== chosen) emit("cue", "lift");
  chosen = tile;
  chosenAt = performance.now();
  markAll();
}

/** @param {Move | undefined} move */
export async function play(move) {
  if (!move || !scene || isSending) return;
  const slot = slotOf(keyOf(move.tile));
  if (byId("ends").contains(document.activeElement)) slot?.focus();
  isSending = true;
  slot?.classList.add("sent");
  const answer = await post("/moves", { position: scene.position, move: move.id });
  isSending = false;
  if (!(answer instanceof Refusal)) return;
  slot?.classList.remove("sent");
  choose(null);
  explain(answer);
}

/** @param {HTMLElement | null} end One of the lit ends. */
export const moveAt = (end) => scene?.moves.find(({ id }) => `${id}` === end?.dataset.move);

/**
 * @param {HTMLButtonElement} slot
 * @param {boolean} byKey
 */
export function tap(slot, byKey) {
  if (!scene || isSending) return;
  const moves = movesOf(slot.value);
  if (!moves.length) {
    animate(slot, [0, -3, 3, -2, 0].map((degrees) => ({ rotate: `${degrees}deg` })), 350);
    emit("cue", "refusal");
    toast(scene.moves.length ? word("cannotPlay") : scene.status);
  } else if (moves.length === 1 && (!scene.confirms || chosen === slot.value)) {
    play(moves[0]);
  } else if (chosen !== slot.value) {
    choose(slot.value);
    if (byKey && moves.length > 1) byId("ends").querySelector("button")?.focus();
    else byId("spoken").append(el("p", "", byId("status").textContent ?? ""));
  } else if (performance.now() - chosenAt > SLIP_MS) {
    choose(null);
  }
}

/** @param {Event} event */
export const buttonOf = (event) => /** @type {Element} */ (event.target).closest("button");

hand.addEventListener("click", (event) => {
  const slot = buttonOf(event);
  if (slot) tap(slot, event.detail === 0);
});

// A tap near a lit end counts, since on a long line the ends are small.
byId("board").addEventListener("click", (event) => {
  const end = event.detail ? nearestEnd(event, 1.5 * FINGER) : buttonOf(event);
  if (end) play(moveAt(end));
  else if (!isSending) choose(null);
});

document.addEventListener("keydown", (event) => {
  const button = buttonOf(event);
  if (event.key === "Escape" && chosen) {
    slotOf(chosen)?.focus();
    choose(null);
  }
  const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (!step || (button ? !button.matches(".slot, .end") : event.target !== document.body)) return;
  const row = button?.matches(".end") ? [...byId("ends").querySelectorAll("button")] : slots();
  const index = button ? row.indexOf(button) + (document.dir === "rtl" ? -step : step) : 0;
  row[(index + row.length) % row.length]?.focus();
});

addEventListener("resize", fitTiles);
