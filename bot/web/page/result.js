/* A round's result: the hands turned up, and the sum. */
import { animate, announce, button, buttonsFor, el, fill, paragraphs } from "./dom.js";
import { emit, guard, word } from "./state.js";
import { sceneOfStep } from "./story.js";

/**
 * What has happened behind the result, if anything.
 * @type {(view: View, round: FinishedRound) => string}
 */
export function signOfPlay(view, round) {
  if (view.moves.length) return word("yourTurn");
  if (view.stage === "over" && view.finished > round.number) return word("matchOver");
  const goesOn = view.finished > round.number ||
    (view.stage === "playing" && view.turns.length > 0);
  return goesOn ? word("playGoesOn") : "";
}

/**
 * Resolves when she has read it.
 * @param {import("./table.js").Table} table
 * @param {FinishedRound} first
 * @returns {Promise<void>}
 */
export const showResult = (table, first) => new Promise((resolve) => {
  const { holder } = table.parts;
  const sign = el("p", "sign");
  let round = first;
  let madeFor = JSON.stringify([table.feed.room, round.language]);

  function draw() {
    const view = /** @type {View} */ (table.story.view);
    const last = round.steps.length - 1;
    fill(holder, [round.verdict, round.lines, round.buttons], () => [el("div", "card result",
      el("div", "scroll", el("h2", "", round.verdict), paragraphs(round.lines)), sign,
      el("div", "row", ...buttonsFor(round.buttons, table.press),
        button(word("goOn"), leave, true)))]);
    sign.textContent = signOfPlay(view, round);
    sign.classList.toggle("on-turn", view.moves.length > 0);
    table.draw({ ...sceneOfStep(view, round, last), result: round, open: round.steps[last]?.hands,
      ends: [], caption: "" });
  }

  /** @param {View} view Another language or another room needs the round anew. */
  async function follow(view) {
    const wanted = JSON.stringify([table.feed.room, view.language]);
    if (wanted !== madeFor) {
      madeFor = wanted;
      round = await table.fetchRound(round.number) ?? round;
    }
    if (table.followers.has(follow)) draw();
  }

  function leave() {
    table.followers.delete(follow);
    resolve();
  }

  if (table.isClosed) return;
  table.followers.add(follow);
  draw();
  // A tap meant for the hand that was just there must not dismiss it.
  guard(null);
  animate(holder, [{ opacity: 0, translate: "0 2em", offset: 0 }], 350);
  for (const text of [round.verdict, ...round.lines.map((line) => line.text)]) announce(text);
  /** @type {HTMLElement} */ (holder.querySelector(".primary")).focus({ preventScroll: true });
  emit("cue", round.players[round.you ?? -1]?.side === round.winner ? "win" : "end");
});
