/* The players around the table, and the score above it. */
import { animate, byId, el, fill, labelled, word } from "./dom.js";
import { domino } from "./tiles.js";

/** Where the seats lie, from the viewer's own, by how many there are. Play goes anticlockwise. */
const PLACES = [[], ["near"], ["near", "far"], ["near", "right", "left"],
  ["near", "right", "far", "left"]];

/** More than these would not be counted at a glance, and the number is beside them. */
const MOST_BACKS = 7;

/** @param {number} seat */
export const plateOf = (seat) => byId("seats").children[seat];

/**
 * What a seat has done since the viewer's last tile, which stays beside its name until her next.
 * @param {Scene} scene
 * @param {number} seat
 */
function latestTurns(scene, seat) {
  const recent = scene.turns.slice(scene.you === null ? 0 : scene.since);
  let start = recent.map((turn) => turn.seat).lastIndexOf(seat);
  const end = start + 1;
  while (start > 0 && recent[start - 1]?.seat === seat && recent[start - 1]?.kind === "draw")
    start--;
  return end ? recent.slice(start, end) : [];
}

/** @param {Turn[]} turns */
function deeds(turns) {
  const last = turns[turns.length - 1];
  const draws = turns.filter(({ kind }) => kind === "draw").length;
  const parts = [];
  if (draws) parts.push(el("span", "tag drew", `+${draws}`, el("i", "back")));
  if (last?.kind === "pass") parts.push(el("span", "tag passed", word("passed")));
  if (last?.kind === "play" && last.tile) parts.push(domino(last.tile, "flat"));
  if (last?.points) parts.push(el("span", "points", `+${last.points}`));
  return parts;
}

/** @param {number} count */
function hiddenHand(count) {
  const backs = Array.from({ length: Math.min(count, MOST_BACKS) }, () => el("i", "back"));
  return [el("span", "backs", ...backs), el("b", "count", `${count}`)];
}

/** @type {(tiles: Tile[], pips?: number, weight?: string) => HTMLElement[]} */
const openHand = (tiles, pips, weight = "") => [
  el("span", tiles.length > 8 ? "open many" : "open", ...tiles.map((tile) => domino(tile))),
  ...pips === undefined ? [] : [labelled(el("b", "weight", `${pips}`), weight, "img")],
];

/** @param {Scene} scene */
export function drawSeats(scene) {
  const { seats, result, you } = scene;
  fill(byId("seats"), seats.length, () => seats.map(() =>
    el("div", "", el("bdi", "name"), el("div", "holding"), el("div", "deeds"))));
  seats.forEach((seat, number) => {
    const plate = /** @type {HTMLElement} */ (plateOf(number));
    const [name, held, done] = plate.children;
    if (!name || !held || !done) return;
    const open = scene.open?.[number];
    const place = PLACES[seats.length]?.[(number - (you ?? 0) + seats.length) % seats.length];
    plate.className = `seat ${place} side-${seat.side}`;
    plate.classList.toggle("awaited", seat.awaited);
    plate.classList.toggle("present", seat.present && number !== you);
    plate.classList.toggle("winner", seat.side === result?.winner);
    // Her own hand stands for her, and a sheet names everyone.
    plate.hidden = (number === you && !open) || scene.sheet !== null;
    labelled(plate, open ? seat.name : seat.label, open ? "group" : "img");
    name.textContent = seat.name;

    const [pips, weight] = [result?.pips[number], result?.weights[number]];
    fill(held, [seat.tiles, open, pips],
      () => open ? openHand(open, pips, weight) : hiddenHand(seat.tiles));
    const turns = latestTurns(scene, number);
    if (fill(done, turns, () => deeds(turns)))
      animate(done, [{ opacity: 0, transform: "scale(.5)", offset: 0 }], 300);
  });
}

/** @param {Scene} scene */
export function drawScores({ sides, heading }) {
  const scores = byId("scores");
  byId("heading").textContent = heading;
  scores.classList.toggle("crowded", sides.length > 2);
  fill(scores, sides.map(({ name }) => name), () => sides.map(({ name }, side) =>
    el("li", `side-${side}`, el("bdi", "", name), el("b", ""))));
  scores.querySelectorAll("b").forEach((number, side) => {
    const text = `${sides[side]?.score ?? ""}`;
    if (number.textContent && number.textContent !== text)
      animate(number, [{ transform: "scale(1.6)", color: "var(--gold)", offset: 0 }], 900);
    number.textContent = text;
  });
}
