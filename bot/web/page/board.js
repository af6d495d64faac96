/* The line of play and its free ends, where the server has laid them. */
import { subject } from "./api.js";
import { animate, byId, el, emit, fill, labelled, word } from "./dom.js";
import { domino, keyOf, spoken } from "./tiles.js";

/** A laid tile is drawn this wide, as in tiles.css, and then scaled. */
const DRAWN_SIDE = 50;
const SLIDE_MS = 420;

/** A smaller change of room only scales the line, which is calmer than a new layout. */
const RESHAPE = { width: 0.1, height: 0.4, guess: 0.12 };

const board = byId("board");

/** @type {Map<Tile, {element: HTMLElement, angle: number}>} */
const laid = new Map();

/** @type {Board | null} */
let shown = null;

/** @type {Move[]} The moves whose ends are lit. */
let lit = [];
let isChoosing = false;
let isGuess = true;
let reshapeTimer = 0;

/**
 * From the server's units to pixels.
 * @param {Board["table"]} table
 */
function projection({ width, height, side }) {
  const scale = Math.min(board.clientWidth / width, board.clientHeight / height);
  const left = (board.clientWidth - width * scale) / 2;
  const top = (board.clientHeight - height * scale) / 2;
  return {
    side: side * scale,
    x: (/** @type {number} */ x) => left + x * scale,
    y: (/** @type {number} */ y) => top + y * scale,
  };
}

/** @type {(x: number, y: number, angle: number, side: number) => string} */
const transform = (x, y, angle, side) =>
  `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${side / DRAWN_SIDE})`;

/** @param {Board} scene */
function placeTiles(scene) {
  const to = projection(scene.table);
  let turned = 0;
  for (const { tile, at: [x1, y1, x2, y2], newest } of scene.line) {
    const piece = laid.get(keyOf(tile));
    if (!piece) continue;
    const flip = tile === keyOf(tile) ? 0 : 180;
    const wanted = Math.atan2(x1 - x2, y2 - y1) * 180 / Math.PI + flip;
    // It turns the shortest way, and a double looks the same either way round.
    const period = tile[0] === tile[2] ? 180 : 360;
    const angle = wanted + period * Math.round((piece.angle - wanted) / period);
    if (angle !== piece.angle && piece.element.isConnected) turned++;
    piece.angle = angle;
    const { style, classList } = piece.element;
    style.transform = transform(to.x((x1 + x2) / 2), to.y((y1 + y2) / 2), piece.angle, to.side);
    // Its thickness shows below it however it is turned, and behind the tile there.
    style.setProperty("--x", Math.sin(piece.angle * Math.PI / 180).toFixed());
    style.setProperty("--y", Math.cos(piece.angle * Math.PI / 180).toFixed());
    style.zIndex = to.y(Math.max(y1, y2)).toFixed();
    classList.toggle("newest", Boolean(newest));
  }
  // Tiles that all find new places would slide through each other, so they fade in there.
  if (byId("line").classList.toggle("relaid", turned > 2))
    animate(byId("line"), [{ opacity: 0.2, offset: 0 }], SLIDE_MS);
}

function placeEnds() {
  if (!shown) return;
  const { ends, table } = shown;
  const to = projection(table);
  fill(byId("ends"), [ends, lit, isChoosing], () => ends.map((end) => {
    const move = lit.find((candidate) => candidate.end === end.id);
    const place = el(move && isChoosing ? "button" : "span", "end", el("b", "", `${end.pips}`));
    if (move && isChoosing) labelled(place, spoken(move.label)).dataset.move = `${move.id}`;
    else place.setAttribute("aria-hidden", "true");
    if (move) place.classList.add(isChoosing ? "lit" : "hinted");
    if (move?.points) place.append(el("span", "points", `+${move.points}`));
    return place;
  }));
  ends.forEach((end, index) => {
    const { style } = /** @type {HTMLElement} */ (byId("ends").children[index]);
    style.left = `${to.x(end.x)}px`;
    style.top = `${to.y(end.y)}px`;
    style.setProperty("--side", `${to.side}px`);
  });
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect} from
 */
function slideIn(element, from) {
  const { left, top } = board.getBoundingClientRect();
  const start = transform(from.left + from.width / 2 - left, from.top + from.height / 2 - top, 0,
    Math.min(from.width, from.height / 2));
  animate(element, [{ transform: start, zIndex: 9999, offset: 0 }, { zIndex: 9999 }], SLIDE_MS)
    .onfinish = () => emit("cue", "tile");
}

/**
 * @param {Board} scene
 * @param {(tile: Tile) => DOMRect | undefined} origin Where a new tile comes from.
 */
export function drawBoard(scene, origin) {
  shown = scene;
  const keys = scene.line.map(({ tile }) => keyOf(tile));
  for (const [key, { element }] of laid) {
    if (keys.includes(key)) continue;
    laid.delete(key);
    animate(element, [{ opacity: 0 }], 200).onfinish = () => element.remove();
  }
  const added = keys.filter((key) => !laid.has(key));
  const from = added.length === 1 && added[0] ? origin(added[0]) : undefined;
  // A tile that was added before it was placed would slide from the corner.
  const elements = added.map((key) => {
    const element = domino(key);
    laid.set(key, { element, angle: 0 });
    return element;
  });
  placeTiles(scene);
  placeEnds();
  for (const element of elements) {
    byId("line").append(element);
    if (from) slideIn(element, from);
    else animate(element, [{ opacity: 0, offset: 0 }], 200);
  }
  labelled(byId("line"),
    `${word("line")}: ${scene.line.map(({ tile }) => tile.replace("-", " ")).join(", ")}`);
}

/**
 * Lights the ends of these moves: as buttons to choose between, or else as a hint.
 * @param {Move[]} moves
 * @param {boolean} asButtons
 */
export function lightEnds(moves, asButtons) {
  lit = moves;
  isChoosing = asButtons;
  placeEnds();
}

/**
 * The lit end nearest to a finger.
 * @param {MouseEvent} event
 * @param {number} reach In pixels.
 */
export function nearestEnd({ clientX: x, clientY: y }, reach) {
  let nearest = null;
  for (const end of byId("ends").querySelectorAll("button")) {
    const box = end.getBoundingClientRect();
    const distance = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
    if (distance < reach) [nearest, reach] = [end, distance];
  }
  return nearest;
}

/** Asks for a new layout if the room is no longer what the last was made for. */
function measure() {
  const { clientWidth: width, clientHeight: height } = board;
  if (!shown) return;
  const fits = Math.abs(Math.log(width / subject.width)) < RESHAPE.width &&
    Math.abs(Math.log(height / subject.height)) < (isGuess ? RESHAPE.guess : RESHAPE.height);
  isGuess = false;
  if (fits) return;
  Object.assign(subject, { width, height });
  emit("reshaped", null);
}

new ResizeObserver(() => {
  board.style.setProperty("--height", `${board.clientHeight}px`);
  if (shown) placeTiles(shown);
  placeEnds();
  clearTimeout(reshapeTimer);
  reshapeTimer = setTimeout(measure, 100);
}).observe(board);
