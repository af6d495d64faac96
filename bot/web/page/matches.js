/* A book's past matches, and one match round by round. */
import { lineChart } from "./charts.js";
import { el, sentence } from "./dom.js";
import { item, matchItem, offerOf, paper, section, sidesOf } from "./paper.js";
import { word } from "./state.js";

/** @type {Mount} */
export const mountHistory = (feed) => paper(feed, (/** @type {PastMatches} */ history, press) =>
  [el("section", "", ...history.matches.map(matchItem)), offerOf(history, press)]);

/** @param {{sides: Side[], rounds: RoundInBrief[]}} match */
export const runningScore = ({ sides, rounds }) =>
  rounds.length < 2 || sides.some(({ score }) => score === null) ? [] : [lineChart({
    title: word("score"), across: word("rounds"), unit: "",
    labels: ["0", ...rounds.map((_, index) => `${index + 1}`)],
    series: sides.map(({ name }, side) => ({ name, colour: `side-${side}`, isTold: true,
      values: [0, ...rounds.map(({ totals }) => totals[side] ?? 0)] })) })];

/** @param {RoundInBrief} round */
export const roundItem = ({ text, go }) => item(go, el("div", "entry",
  el("span", "", ...sentence(text)), ...go ? [el("span", "quiet", word("watchAgain"))] : []));

/** @type {Mount} */
export const mountMatch = (feed) => paper(feed, (/** @type {Match} */ match, press) => [
  el("section", "totals", item(undefined, ...sidesOf(match))),
  section(word("rounds"), [...runningScore(match), ...match.rounds.map(roundItem)]),
  offerOf(match, press),
]);
