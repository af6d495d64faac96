/* A tournament: the way to her match, the standings and the schedule. */
import { el, rowOf } from "./dom.js";
import { matchItem, offerOf, paper, section } from "./paper.js";
import { word } from "./state.js";

/** @param {Tournament} tournament Before it begins, it is only a list of names. */
function standingsOf({ standings, schedule }) {
  /** @type {<T>(cells: T[]) => T[]} */
  const shown = (cells) => schedule.length ? cells : cells.slice(0, 2);
  const headings = shown(["", "", word("won"), word("difference")]);
  return el("table", "standings",
    ...schedule.length ? [el("tr", "", ...headings.map((text) => el("th", "", text)))] : [],
    ...standings.map(({ place, name, note, won, difference, you }, index) =>
      el("tr", you ? "you" : "", ...shown([
        el("td", "quiet", `${schedule.length ? place : index + 1}`),
        el("td", "", el("bdi", "", name), el("p", "quiet", note)),
        el("td", "strong", `${won}`),
        el("td", "", el("bdi", "", `${difference > 0 ? "+" : ""}${difference}`))]))));
}

/** @type {Mount} */
export const mountTournament = (feed) =>
  paper(feed, (/** @type {Tournament} */ tournament, press) => [
    offerOf({ lines: tournament.lines, buttons: tournament.next }, press),
    section(word(tournament.schedule.length ? "standings" : "people"), [standingsOf(tournament)]),
    rowOf(tournament.buttons, press),
    section(word("schedule"), tournament.schedule.map(matchItem)),
  ]);
