/* Puts a scene on the screen. */
import { drawBoard } from "./board.js";
import { byId, el, emit, fill, word } from "./dom.js";
import { drawHand, slotOf } from "./hand.js";
import { drawScores, drawSeats, plateOf } from "./seats.js";
import { buttonsFor, cardOf, paragraphs } from "./sheet.js";
import { domino, keyOf, sentence, spoken } from "./tiles.js";

/** What lies on the felt between matches. */
const EMBLEM = ["5-3", "6-6", "4-1"];

/** @type {Scene | null} */
let live = null;

/** @type {Scene | null} A replay, behind which the match goes on. */
let cover = null;

/** @type {Scene | null} */
let drawn = null;

export const liveScene = () => live;

/** @param {Scene} scene */
function captionOf({ caption, turns }) {
  const last = turns[turns.length - 1];
  if (caption !== undefined || !last) return caption ?? "";
  // Each tile drawn is a turn of its own.
  let times = 1;
  while (last.kind === "draw" && turns[turns.length - 1 - times]?.text === last.text) times++;
  return times > 1 ? `${last.text} × ${times}` : last.text;
}

/** @param {string} text For a screen reader. */
export function announce(text) {
  const log = byId("spoken");
  if (text) log.append(el("p", "", spoken(text)));
  while (log.children.length > 12) log.firstElementChild?.remove();
}

/** @param {Scene} scene */
function drawRim({ stock, total, notes, buttons }) {
  fill(byId("counters"), [stock, total], () => [
    ...stock === null ? [] : [el("span", "counter", el("i", "back"), word("stock", stock))],
    ...total === null ? [] : [el("span", "counter total", word("total", total))],
  ]);
  fill(byId("offers"), buttons, () => buttonsFor(buttons));
  fill(byId("notes"), notes, () => notes.length ? [paragraphs(notes)] : []);
}

/** @param {Scene} scene */
function drawCard({ card, sheet }) {
  const holder = byId("card");
  fill(byId("emblem"), Boolean(sheet), () => sheet ? EMBLEM.map((tile) => domino(tile)) : []);
  if (card) {
    fill(holder, null, () => []);
    if (card.parentElement !== holder) holder.replaceChildren(card);
    return;
  }
  fill(holder, [sheet], () => sheet ? [cardOf(sheet)] : []);
}

/**
 * Where a tile that is new on the line comes from. It is measured before anything moves.
 * @param {Scene} scene
 */
function origins(scene) {
  const inHand = new Map(drawn?.hand.map((tile) =>
    [tile, slotOf(tile)?.firstElementChild?.getBoundingClientRect()]));
  return (/** @type {Tile} */ tile) => {
    const seat = scene.mover ??
      scene.turns.find((turn) => turn.tile && keyOf(turn.tile) === tile)?.seat;
    if (seat === undefined || !drawn) return undefined;
    const plate = plateOf(seat)?.getBoundingClientRect();
    return inHand.get(tile) ?? (plate?.width ? plate : undefined);
  };
}

/**
 * What is heard of the change from one scene to the next.
 * @param {Scene | null} before
 * @param {Scene} scene
 */
function sound(before, scene) {
  const turn = scene.turns[scene.turns.length - 1];
  if (turn && before && scene.turns.length > before.turns.length) {
    if (turn.kind !== "play") emit("cue", turn.kind);
    if (turn.points) emit("cue", "points");
    announce(turn.text);
  } else if (scene.caption !== before?.caption) {
    announce(scene.caption ?? "");
  }
  if (scene.moves.length && !before?.moves.length) emit("cue", "turn");
  if (scene.status !== before?.status && (scene.moves.length || scene.paused))
    announce(scene.status);
  if (scene.sheet && !before?.sheet) announce(scene.sheet.lines[0]?.text ?? "");
}

function draw() {
  const scene = cover ?? live;
  if (!scene || scene === drawn) return;
  const origin = origins(scene);
  const room = byId("room");
  room.removeAttribute("aria-busy");
  room.dataset.shows = scene.card ? "round" : scene.sheet ? scene.stage : "play";
  room.dataset.position = `${scene.position}`;
  drawScores(scene);
  drawSeats(scene);
  drawRim(scene);
  drawCard(scene);
  fill(byId("caption"), captionOf(scene), () => sentence(captionOf(scene)));
  drawHand(scene);
  drawBoard(scene, origin);
  sound(drawn, scene);
  drawn = scene;
  emit("drawn", scene);
}

/** @param {Scene} scene */
export function show(scene) {
  live = scene;
  draw();
}

/** @param {Scene | null} scene Shown in place of the match, until null is. */
export function showInstead(scene) {
  cover = scene;
  draw();
}

/**
 * A moment of a finished round, at the table of `view`.
 * @param {View} view
 * @param {FinishedRound} round
 * @param {number} index Of the step.
 * @returns {Scene}
 */
export function sceneOfStep(view, round, index) {
  const { steps } = round;
  const { hands, turn, lines, table, line, ends, total } = /** @type {Step} */ (steps[index]);
  const newest = keyOf(line.find((tile) => tile.newest)?.tile ?? "");
  const mover = steps.flatMap((step) => step.hands).findIndex((hand) => hand.includes(newest));
  return {
    ...view, table, line, ends, total,
    seats: view.seats.map((seat, number) =>
      ({ ...seat, tiles: hands[number]?.length ?? 0, awaited: number === turn })),
    hand: hands[view.you ?? -1] ?? [],
    mover: mover < 0 ? undefined : mover % hands.length,
    caption: lines.map(({ text }) => text).filter(Boolean).join(" · "),
    stage: "playing", paused: false, stock: null, sheet: null, status: "",
    moves: [], turns: [], drawn: [], notes: [], buttons: [],
  };
}
