/* A table as anyone sees it: the score, the players around it, and the board. */
import { Board } from "./board.js";
import { animate, domino, el, fill, labelled } from "./dom.js";
import { word } from "./state.js";

/** Where the seats lie, from the viewer's own, by how many there are. Play goes anticlockwise. */
const PLACES = [[], ["near"], ["near", "far"], ["near", "right", "left"],
  ["near", "right", "far", "left"]];

/** More than these would not be counted at a glance, and the number is beside them. */
const MOST_BACKS = 7;

/** @type {(seat: number, seats: number, from: number) => string} */
export const placeOf = (seat, seats, from) => PLACES[seats]?.[(seat - from + seats) % seats] ?? "";

/**
 * What a seat has done since the viewer's last tile, which stays beside its name until her next.
 * @type {(scene: Sight, seat: number) => Turn[]}
 */
export function latestTurns({ turns = [], you, since }, seat) {
  const recent = turns.slice(you === null ? 0 : since);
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

export class TableRoom {
  /** @param {AnyFeed} feed It is asked for layouts that fit. */
  constructor(feed) {
    this.board = new Board(feed.room, (room) => {
      feed.room = room;
      feed.refresh();
    });
    this.heading = el("h1", "");
    this.scores = el("ul", "scores");
    this.seats = el("div", "seats");
    this.header = el("header", "", this.heading, this.scores);
    this.felt = el("section", "felt", this.seats, this.board.element);
    this.tray = el("section", "tray");
    this.element = el("div", "room", this.header, this.felt, this.tray);
  }

  /** @param {number} seat */
  plateOf(seat) {
    return /** @type {HTMLElement | undefined} */ (this.seats.children[seat]);
  }

  /** @param {Sight} scene */
  drawSeats(scene) {
    const { seats, result, you } = scene;
    fill(this.seats, seats.length, () => seats.map(() =>
      el("div", "", el("bdi", "name"), el("div", "holding"), el("div", "deeds"),
        el("div", "note"))));
    seats.forEach((seat, number) => {
      const plate = this.plateOf(number);
      const [name, held, done, note] = plate?.children ?? [];
      if (!plate || !name || !held || !done || !note) return;
      const open = scene.open?.[number];
      plate.className = `seat ${placeOf(number, seats.length, you ?? 0)} side-${seat.side}`;
      plate.classList.toggle("awaited", seat.awaited);
      plate.classList.toggle("present", Boolean(seat.present) && number !== you);
      plate.classList.toggle("winner", seat.side === result?.winner);
      // Her own hand stands for her.
      plate.hidden = number === you && !open;
      labelled(plate, open ? seat.name : seat.label ?? seat.name, open ? "group" : "img");
      name.textContent = seat.name;
      note.textContent = open ? "" : seat.note ?? "";

      const [pips, weight] = [result?.pips[number], result?.weights[number]];
      fill(held, [seat.tiles, open, pips],
        () => open ? openHand(open, pips, weight) : hiddenHand(seat.tiles));
      const turns = open ? [] : latestTurns(scene, number);
      if (fill(done, turns, () => deeds(turns)))
        animate(done, [{ opacity: 0, transform: "scale(.5)", offset: 0 }], 300);
    });
  }

  /** @param {Sight} scene */
  drawScores({ title, heading, sides }) {
    fill(this.heading, [title, heading], () => [el("bdi", "", title), el("span", "", heading)]);
    labelled(this.scores, word("score")).classList.toggle("crowded", sides.length > 2);
    fill(this.scores, sides.map(({ name }) => name), () => sides.map(({ name }, side) =>
      el("li", `side-${side}`, el("bdi", "", name), el("b", ""))));
    this.scores.querySelectorAll("b").forEach((number, side) => {
      const text = `${sides[side]?.score ?? ""}`;
      if (number.textContent && number.textContent !== text)
        animate(number, [{ transform: "scale(1.6)", color: "var(--gold)", offset: 0 }], 900);
      number.textContent = text;
    });
  }

  /** @type {(scene: Sight, origin: (tile: Tile) => DOMRect | undefined) => void} */
  draw(scene, origin) {
    this.drawScores(scene);
    this.drawSeats(scene);
    this.board.draw(scene, origin);
    this.makeRoom();
  }

  /** A card gives way to the table. That scrolls only as a last resort, since scrolling would also
   * cut off a tile on its way from the hand. */
  makeRoom() {
    const { felt, tray } = this;
    const lack = () => Math.max(0, ...[...felt.children, ...this.seats.children].map((part) =>
      part.getBoundingClientRect().bottom - felt.getBoundingClientRect().bottom));
    felt.classList.remove("scrolls");
    tray.style.removeProperty("--most");
    if (lack() > 1) tray.style.setProperty("--most", `${tray.clientHeight - lack() - 4}px`);
    felt.classList.toggle("scrolls", lack() > 1);
  }
}
