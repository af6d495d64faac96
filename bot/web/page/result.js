/* A round's result: the hands turned up, and the sum. */
import { finishedRound } from "./connection.js";
import { animate, el, emit, on, word } from "./dom.js";
import { button, buttonsFor, paragraphs, without } from "./sheet.js";
import { announce, sceneOfStep, show } from "./table.js";
import { sentence } from "./tiles.js";

/** A tap meant for the hand that was just there must not dismiss the result. */
const GUARD_MS = 500;

/** @type {(() => void) | null} */
let relayOut = null;

/**
 * @param {View} view
 * @param {FinishedRound} round
 * @param {HTMLElement} card
 * @returns {Scene}
 */
function resultScene(view, round, card) {
  const last = round.steps.length - 1;
  // A round whose record was damaged has words, and no steps.
  const scene = last < 0 ? { ...view, line: [], moves: [], turns: [], notes: [], buttons: [] }
    : sceneOfStep(view, round, last);
  return { ...scene, card, result: round, open: round.steps[last]?.hands, ends: [], caption: "" };
}

/**
 * Resolves when she has read it.
 * @param {View} view
 * @param {FinishedRound} round
 * @returns {Promise<void>}
 */
export const showResult = (view, round) => new Promise((resolve) => {
  const shownAt = performance.now();
  const goOn = button(word("goOn"), () => {
    if (performance.now() - shownAt < GUARD_MS) return;
    relayOut = null;
    resolve();
  }, true);
  const again = button(word("watchAgain"),
    () => emit("replay", { round: round.number, move: 0 }));
  // The page's own replay needs no seat, and no request but for the round.
  const others = buttonsFor(without(round.buttons, "watchAgain"));
  if (round.steps.length) others.unshift(again);
  const card = el("div", "card result",
    el("div", "scroll", el("h2", "", ...sentence(round.title)), paragraphs(round.lines)),
    el("div", "row", ...others, goOn));

  relayOut = async () => {
    const asker = relayOut;
    const fresh = await finishedRound(round.number);
    if (fresh && relayOut === asker) show(resultScene(view, fresh, card));
  };
  show(resultScene(view, round, card));
  animate(card, [{ opacity: 0, translate: "0 2em", offset: 0 }], 350);
  announce([round.title, ...round.lines.map(({ text }) => text)].join("\n"));
  goOn.focus({ preventScroll: true });
  emit("cue", view.seats[view.you ?? -1]?.side === round.winner ? "win" : "end");
});

on("reshaped", () => relayOut?.());
