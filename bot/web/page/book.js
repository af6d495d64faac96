/* A chat's score book, and one person's page of it. */
import { lineChart, pairsChart } from "./charts.js";
import { el, labelled, paragraphs, rowOf } from "./dom.js";
import { entry, item, paper, section } from "./paper.js";
import { go, word } from "./state.js";

/** @type {(label: Word, choices: Choice[]) => HTMLElement[]} None if there is nothing to choose. */
function picker(label, choices) {
  const select = labelled(el("select", "button", ...choices.map((choice) =>
    new Option(choice.label, choice.go, choice.chosen, choice.chosen))), word(label));
  select.onchange = () => go(select.value);
  return choices.length > 1 ? [select] : [];
}

/** @param {{won: number, lost: number}} tally */
function barOf({ won, lost }) {
  const share = el("i", "");
  share.style.width = `${100 * won / Math.max(won + lost, 1)}%`;
  return el("div", "share", share);
}

/** @param {Someone} person */
function personItem(person) {
  const element = item(person.go, entry(person.name, person.tally),
    ...person.note ? [el("p", "quiet", person.note)] : [], barOf(person));
  element.classList.toggle("you", Boolean(person.you));
  return element;
}

/** @param {Ladder | undefined} ladder */
const ladderSection = (ladder) => !ladder ? null : section(word("ladder"), [
  el("p", "quiet", word("ladderMeans")),
  lineChart({ title: word("ladder"), across: word("date"), labels: ladder.dates, unit: "%",
    series: ladder.series
      .map(({ name, told, shares }, index) => ({ name, isTold: told, colour: `ink-${index % 12}`,
        values: shares.map((share) => share ? Math.round(share / 10) : null) }))
      .sort((one, other) => Number(other.values.slice(-1)) - Number(one.values.slice(-1))) })]);

/** @param {Feat} feat */
const featItem = ({ title, who, what, go: address }) => item(address,
  el("bdi", "strong", title), el("p", "", who), el("p", "quiet", what));

/** @type {(book: Book, duo: Duo) => HTMLElement} */
const rivalryItem = ({ people }, duo) => item(undefined,
  el("div", "entry duel", el("bdi", "", people[duo.first]?.name ?? ""), el("b", "", duo.tally),
    el("bdi", "", people[duo.second]?.name ?? "")), barOf(duo));

/** @type {Mount} */
export const mountBook = (feed) => paper(feed, (/** @type {Book} */ book, press) => [
  el("div", "row", ...picker("game", book.games), ...picker("period", book.periods)),
  paragraphs(book.lines),
  section(`${word("people")} · ${word("wonLost")}`, book.people.map(personItem)),
  rowOf(book.buttons, press),
  ladderSection(book.ladder),
  section(word("pairs"), !book.pairs.length ? []
    : [pairsChart(word("pairs"), book.people.map(({ name }) => name), book.pairs)]),
  section(word("rivalries"), book.rivalries.map((duo) => rivalryItem(book, duo))),
  section(word("seasons"), book.seasons.map(featItem)),
  section(word("records"), book.records.map(featItem)),
]);

/** @type {Mount} */
export const mountPerson = (feed) => paper(feed, (/** @type {Profile} */ profile, press) => [
  el("div", "hero", el("p", "quiet", word("wonLost")), el("b", "", profile.tally),
    labelled(el("div", "form", ...profile.form.map((won) =>
      labelled(el("i", won ? "won" : "lost", won ? "✓" : ""), word(won ? "won" : "lost"), "img"))),
    word("lately"), "group"), paragraphs(profile.lines)),
  rowOf(profile.buttons, press),
  ladderSection(profile.ladder),
  section(word("partners"), profile.partners.map(personItem)),
  section(word("against"), profile.opponents.map(personItem)),
]);
