/* Tells what has happened in the order that it happened, one turn at a time, however many turns
 * and rounds a view brings at once. */
import { subject } from "./api.js";
import { finishedRound, goToTable, startAgain } from "./connection.js";
import { emit, on, recall, remember } from "./dom.js";
import { closeSheet } from "./sheet.js";
import { liveScene, sceneOfStep, show } from "./table.js";
import { isHidden } from "./telegram.js";
import { keyOf } from "./tiles.js";

/** How long a turn has the table to itself. A long backlog goes faster. */
const BEAT_MS = { play: 650, pass: 900, draw: 350 };
const BACKLOG = 6;
const LAST_TILE_MS = 1100;
const ENDING_MS = 3000;
const TABLES_REMEMBERED = 20;

/** @type {View} The newest. */
let view;

/** @type {View | null} The latest that has been told to its end. */
let told = null;
let resultsSeen = 0;
let isTelling = false;
let isHurried = false;
let nextBeat = 0;
let wake = () => {};

/** Waits for the last turn to be seen, and for her to be looking. */
async function beat() {
  while (isHidden() || (!isHurried && performance.now() < nextBeat)) {
    await new Promise((resolve) => {
      wake = () => resolve(null);
      if (!isHidden()) setTimeout(resolve, nextBeat - performance.now());
    });
  }
}

/** @param {number} ms */
function holdFor(ms) {
  nextBeat = performance.now() + ms;
}

/**
 * The table as it was after so many of the view's turns.
 * @param {View} now
 * @param {number} count
 * @returns {Scene}
 */
function earlier(now, count) {
  const later = now.turns.slice(count);
  const plays = later.filter(({ kind }) => kind === "play");
  const draws = later.filter(({ kind }) => kind === "draw");
  const unplayed = plays.map(({ tile }) => keyOf(tile ?? ""));
  const by = (/** @type {Turn[]} */ turns, /** @type {number | null} */ seat) =>
    turns.filter((turn) => turn.seat === seat);
  const held = [...now.hand, ...by(plays, now.you).map(({ tile }) => keyOf(tile ?? ""))];
  const undrawn = now.drawn.slice(0, by(draws, now.you).length);
  const order = liveScene()?.hand ?? [];
  return {
    ...now,
    turns: now.turns.slice(0, count),
    line: now.line.filter(({ tile }) => !unplayed.includes(keyOf(tile))),
    ends: plays.length ? [] : now.ends,
    total: plays.length ? liveScene()?.total ?? null : now.total,
    stock: now.stock === null ? null : now.stock + draws.length,
    hand: (held.every((tile) => order.includes(tile)) ? order : held)
      .filter((tile) => held.includes(tile) && !undrawn.includes(tile)),
    seats: now.seats.map((seat, number) => ({
      ...seat,
      tiles: seat.tiles + by(plays, number).length - by(draws, number).length,
      awaited: number === later[0]?.seat,
    })),
    sides: now.sides.map((side, number) => ({
      ...side,
      score: side.score === null ? null : later.reduce((score, { seat, points }) =>
        score - (now.seats[seat]?.side === number ? points : 0), side.score),
    })),
    // Someone who has only just opened the page may play at once.
    ...told ? { moves: [], status: "", notes: [], buttons: [] } : {},
  };
}

/**
 * @param {View} now
 * @param {number} from How many of its turns she has seen.
 */
async function tellTurns(now, from) {
  for (let count = from + 1; count <= now.turns.length; count++) {
    const { kind, seat } = /** @type {Turn} */ (now.turns[count - 1]);
    if (kind !== "play" || seat !== now.you || !liveScene()?.moves.length) await beat();
    show(count < now.turns.length ? earlier(now, count) : now);
    holdFor(BEAT_MS[kind] / (view.turns.length - count > BACKLOG ? 2 : 1));
  }
  show(now);
}

/** @param {View} now */
async function tellRound(now) {
  if (now.sheet) return show(now);
  if (told?.round === now.round && !liveScene()?.card && !told.sheet) {
    const seen = told.turns;
    const parting = now.turns.findIndex((turn, index) =>
      turn.seat !== seen[index]?.seat || turn.tile !== seen[index]?.tile);
    return tellTurns(now, parting < 0 ? now.turns.length : parting);
  }
  // Someone who arrives sees what she missed, unless she is watching or has had to draw.
  const from = told ? 0 : now.you === null || now.drawn.length ? now.turns.length : now.since;
  if (told) emit("cue", "deal");
  if (from < now.turns.length) {
    show(earlier(now, from));
    holdFor(BEAT_MS.play);
  }
  return tellTurns(now, from);
}

/** Plays out the round's last turns, and waits until she has read its result. @param {View} now */
async function tellResult(now) {
  const number = resultsSeen + 1;
  const [round, { showResult }] =
    await Promise.all([finishedRound(number), import("./result.js")]);
  const before = told?.round === number ? told : null;
  if (round?.steps.length && before) {
    const unseen = round.steps.findIndex(({ line }) => line.length > before.line.length);
    for (let index = unseen; index >= 0 && index < round.steps.length; index++) {
      if (!liveScene()?.moves.length) await beat();
      show(sceneOfStep(before, round, index));
      holdFor(index + 1 < round.steps.length ? BEAT_MS.play : LAST_TILE_MS);
    }
  }
  await beat();
  const scores = now.sheet ? now : earlier(now, 0);
  if (round) await showResult({ ...scores, heading: before?.heading ?? "" }, round);
  isHurried = false;
  told ??= { ...now, round: 0 };
  noteResults(number);
}

/** @type {() => [string, number][]} How many results she has seen, at her latest tables. */
const resultsByTable = () => recall("results") ?? [];

/** @param {number} count */
function noteResults(count) {
  resultsSeen = count;
  remember("results", [[subject.key, count], ...resultsByTable()
    .filter(([key]) => key !== subject.key).slice(0, TABLES_REMEMBERED)]);
}

/**
 * On arrival she is owed the last result, unless she has seen it or has played since.
 * @param {View} now
 */
function arrive(now) {
  const seen = new Map(resultsByTable()).get(subject.key);
  const hasMovedOn = now.stage === "playing" ? now.since > 0 : now.next && seen === undefined;
  const isOwed = now.you !== null && !hasMovedOn && (seen ?? 0) < now.finished;
  noteResults(now.finished - (isOwed ? 1 : 0));
}

/** @param {string} key */
async function moveOn(key) {
  await beat();
  closeSheet();
  told = null;
  goToTable(key);
}

async function tell() {
  isTelling = true;
  if (!told) arrive(view);
  while (told !== view) {
    const now = view;
    if (now.finished > resultsSeen) {
      await tellResult(now);
      continue;
    }
    if (now.next && !told) break;
    if (now.stage === "over" && !liveScene()?.sheet) holdFor(ENDING_MS);
    await tellRound(now);
    told = now;
  }
  if (view.next) await moveOn(view.next);
  isHurried = false;
  isTelling = false;
}

export function followViews() {
  on("view", (newest) => {
    view = newest;
    if (!isTelling) tell().catch(startAgain);
  });
  document.addEventListener("visibilitychange", () => wake());
  // A touch of the table, or of a playable tile, skips to the present.
  for (const name of ["pointerdown", "keydown"]) {
    document.addEventListener(name, ({ target }) => {
      const touched = /** @type {Element} */ (target);
      if (touched.closest("#card")) holdFor(0);
      if (isTelling && touched.closest("#board, .playable")) isHurried = true;
      wake();
    }, true);
  }
}
