/* A line of play and its free ends, where the server has laid them. */
import { animate, armMark, domino, el, fill, keyOf, labelled, spoken } from "./dom.js";
import { emit, word } from "./state.js";

/** A laid tile is drawn this wide, as in tiles.css, and then scaled. */
const DRAWN_SIDE = 50;
const SLIDE_MS = 420;
const FINGER = 44;

/** A narrower tile is hard to read. */
const LEGIBLE_SIDE = 18;

/** A smaller change of room only scales the line, which is calmer than a new layout. */
const RESHAPE = { width: 0.1, height: 0.4, guess: 0.12 };

/** @type {(x: number, y: number, angle: number, side: number) => string} */
const transform = (x, y, angle, side) =>
  `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${side / DRAWN_SIDE})`;

/**
 * Places squares within a room. If two would overlap, they all stand in a row instead.
 * @type {(points: Point[], size: number, room: Room) => Point[]}
 */
export function keptApart(points, size, { width, height }) {
  /** @type {(value: number, most: number) => number} */
  const within = (value, most) => Math.max(size / 2, Math.min(most - size / 2, value));
  const placed = points.map(({ x, y }) => ({ x: within(x, width), y: within(y, height) }));
  const overlap = placed.some((one, index) => placed.slice(index + 1).some((other) =>
    Math.abs(one.x - other.x) < size - 0.5 && Math.abs(one.y - other.y) < size - 0.5));
  const order = [...placed].sort((one, other) => one.x - other.x);
  return !overlap ? placed : placed.map((point) => ({ y: height / 2,
    x: width / 2 + (order.indexOf(point) - (placed.length - 1) / 2) * (size + 10) }));
}

export class Board {
  /**
   * @param {Room} room What the layouts are being made for.
   * @param {(room: Room) => void} reshape Asks for them to be made for another.
   */
  constructor(room, reshape) {
    this.room = room;
    this.reshape = reshape;
    this.line = el("div", "line");
    this.ends = el("div", "ends");
    this.element = el("div", "board", this.line, this.ends);
    /** @type {Map<Tile, {element: HTMLElement, angle: number}>} */
    this.laid = new Map();
    /** @type {Layout | null} */
    this.shown = null;
    /** @type {Move[]} The moves whose ends are lit. */
    this.lit = [];
    this.isChoosing = false;
    this.isGuess = true;
    this.isSmall = false;
    this.onresize = () => {};
    let timer = 0;
    new ResizeObserver(() => {
      this.place();
      clearTimeout(timer);
      timer = setTimeout(() => this.measure(), 100);
    }).observe(this.element);
  }

  /** @param {Layout["table"]} table From the server's units to pixels. */
  projection({ width, height, side }) {
    const { clientWidth, clientHeight } = this.element;
    const scale = Math.min(clientWidth / width, clientHeight / height);
    return {
      side: side * scale,
      x: (/** @type {number} */ x) => (clientWidth - width * scale) / 2 + x * scale,
      y: (/** @type {number} */ y) => (clientHeight - height * scale) / 2 + y * scale,
    };
  }

  place() {
    if (!this.shown) return;
    const to = this.projection(this.shown.table);
    let turned = 0;
    for (const { tile, at: [x1, y1, x2, y2], newest } of this.shown.line) {
      const piece = this.laid.get(keyOf(tile));
      if (!piece) continue;
      const flip = tile === keyOf(tile) ? 0 : 180;
      const wanted = Math.atan2(x1 - x2, y2 - y1) * 180 / Math.PI + flip;
      // It turns the shortest way, and a double looks the same either way round.
      const period = tile[0] === tile[2] ? 180 : 360;
      const angle = wanted + period * Math.round((piece.angle - wanted) / period);
      if (angle !== piece.angle && piece.element.isConnected) turned++;
      piece.angle = angle;
      const { style, classList } = piece.element;
      style.transform = transform(to.x((x1 + x2) / 2), to.y((y1 + y2) / 2), angle, to.side);
      // Its thickness shows below it however it is turned, and behind the tile there.
      style.setProperty("--x", Math.sin(angle * Math.PI / 180).toFixed());
      style.setProperty("--y", Math.cos(angle * Math.PI / 180).toFixed());
      style.zIndex = to.y(Math.max(y1, y2)).toFixed();
      classList.toggle("newest", Boolean(newest));
    }
    // Tiles that all find new places would slide through each other, so they fade in there.
    if (this.line.classList.toggle("relaid", turned > 2))
      animate(this.line, [{ opacity: 0.2, offset: 0 }], SLIDE_MS);
    this.placeEnds();
    this.isSmall = this.shown.line.length > 0 && to.side < LEGIBLE_SIDE;
    this.onresize();
  }

  /** @type {(end: Layout["ends"][0], isMarked: boolean) => HTMLElement} */
  endOf(end, isMarked) {
    const move = this.lit.find((candidate) => candidate.end === end.id);
    const isTarget = move && this.isChoosing;
    const place = el(isTarget ? "button" : "span", "end", el("b", "", `${end.pips}`));
    if (isTarget) labelled(place, spoken(move.label)).dataset.move = `${move.id}`;
    else place.setAttribute("aria-hidden", "true");
    if (move) place.classList.add(isTarget ? "lit" : "hinted");
    if (isMarked) place.append(armMark(end.id));
    if (move?.points) place.append(el("span", "points", `+${move.points}`));
    return place;
  }

  placeEnds() {
    if (!this.shown) return;
    const { ends, table, total } = this.shown;
    const to = this.projection(table);
    fill(this.ends, [ends, this.lit, this.isChoosing],
      () => ends.map((end) => this.endOf(end, total !== null)));
    const places = ends.map((end, index) => ({ x: to.x(end.x), y: to.y(end.y),
      element: /** @type {HTMLElement} */ (this.ends.children[index]) }));
    const targets = places.filter(({ element }) => element.matches("button"));
    const { clientWidth: width, clientHeight: height } = this.element;
    keptApart(targets, Math.max(to.side, FINGER), { width, height })
      .forEach((point, index) => Object.assign(targets[index] ?? {}, point));
    for (const { x, y, element: { style } } of places) {
      Object.assign(style, { left: `${x}px`, top: `${y}px` });
      style.setProperty("--side", `${to.side}px`);
    }
  }

  /** @type {(element: HTMLElement, from: DOMRect) => void} */
  slideIn(element, from) {
    const { left, top } = this.element.getBoundingClientRect();
    const start = transform(from.left + from.width / 2 - left, from.top + from.height / 2 - top, 0,
      Math.min(from.width, from.height / 2));
    animate(element, [{ transform: start, zIndex: 9999, offset: 0 }, { zIndex: 9999 }], SLIDE_MS)
      .onfinish = () => emit("cue", "tile");
  }

  /**
   * @param {Layout} layout
   * @param {(tile: Tile) => DOMRect | undefined} [origin] Where a new tile comes from.
   */
  draw(layout, origin) {
    this.shown = layout;
    const keys = layout.line.map(({ tile }) => keyOf(tile));
    for (const [key, { element }] of this.laid) {
      if (keys.includes(key)) continue;
      this.laid.delete(key);
      animate(element, [{ opacity: 0 }], 200).onfinish = () => element.remove();
    }
    const added = keys.filter((key) => !this.laid.has(key));
    const from = added.length === 1 && added[0] ? origin?.(added[0]) : undefined;
    // A tile that was added before it was placed would slide from the corner.
    const elements = added.map((key) => {
      const element = domino(key);
      this.laid.set(key, { element, angle: 0 });
      return element;
    });
    this.place();
    for (const element of elements) {
      this.line.append(element);
      if (from) this.slideIn(element, from);
      else animate(element, [{ opacity: 0, offset: 0 }], 200);
    }
    const tiles = layout.line.map(({ tile }) => tile.replace("-", " ")).join(", ");
    labelled(this.line, `${word("line")}: ${tiles}`, "img");
  }

  /** @type {(moves: Move[], asButtons: boolean) => void} As buttons, or else as a hint. */
  lightEnds(moves, asButtons) {
    this.lit = moves;
    this.isChoosing = asButtons;
    this.placeEnds();
  }

  /** @type {(finger: MouseEvent, reach: number) => HTMLElement | null} The nearest lit end. */
  nearestEnd({ clientX: x, clientY: y }, reach) {
    let nearest = null;
    for (const end of this.ends.querySelectorAll("button")) {
      const box = end.getBoundingClientRect();
      const distance = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
      if (distance < reach) [nearest, reach] = [end, distance];
    }
    return nearest;
  }

  /** Asks for a new layout if the room is no longer what the last was made for. */
  measure() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!this.shown || !width || !height) return;
    const slack = this.isGuess || this.isSmall ? RESHAPE.guess : RESHAPE.height;
    this.isGuess = false;
    if (Math.abs(Math.log(width / this.room.width)) < RESHAPE.width &&
      Math.abs(Math.log(height / this.room.height)) < slack) return;
    this.room = { width, height };
    this.reshape(this.room);
  }
}
