/* Charts in plain SVG. Each has the same figures in a table, for a screen reader. */
import { el, svg } from "./dom.js";

/** In the drawing's own units, which are about a small phone's pixels. */
const WIDTH = 300;
const PLOT = { left: 34, right: 292, top: 10, bottom: 160 };

/**
 * Round values that span these, in at most six steps.
 * @param {number[]} values
 */
export function ticksFor(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  let step = 1;
  for (let index = 0; Math.ceil(high / step) - Math.floor(low / step) > 6; index++)
    step *= index % 3 === 1 ? 2.5 : 2;
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/**
 * The corners of a line, leaving out the values that are missing.
 * @type {(values: (number | null)[], ticks: number[]) => Point[]}
 */
export function cornersOf(values, ticks) {
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  return values.flatMap((value, index) => value === null ? [] : {
    x: PLOT.left + (PLOT.right - PLOT.left) * index / Math.max(values.length - 1, 1),
    y: PLOT.bottom - (PLOT.bottom - PLOT.top) * (value - low) / (high - low) });
}

/** @type {(caption: string, headings: string[], rows: string[][]) => HTMLElement} */
const tableOf = (caption, headings, rows) => el("div", "unseen", el("table", "",
  el("caption", "", caption),
  el("tr", "", ...headings.map((text) => Object.assign(el("th", "", text), { scope: "col" }))),
  ...rows.map(([first = "", ...rest]) => el("tr", "",
    Object.assign(el("th", "", first), { scope: "row" }),
    ...rest.map((text) => el("td", "", text))))));

/** @type {(height: number, ...parts: SVGElement[]) => SVGElement} */
const drawing = (height, ...parts) =>
  svg("svg", { class: "chart", viewBox: `0 0 ${WIDTH} ${height}`, "aria-hidden": true }, ...parts);

/** @type {(x: number, y: number, anchor: string, text: string) => SVGElement} */
const label = (x, y, anchor, text) => svg("text", { x, y, "text-anchor": anchor }, text);

/** @param {LineChart} chart A tap on a name brings its line out. */
export function lineChart({ title, across, labels, series, unit }) {
  const ticks = ticksFor(series.flatMap(({ values }) => values.flatMap((value) => value ?? [])));
  const grid = cornersOf(ticks, ticks).flatMap(({ y }, index) => [
    svg("path", { class: "grid", d: `M${PLOT.left} ${y}H${PLOT.right}` }),
    label(PLOT.left - 4, y + 4, "end", `${ticks[index]}${unit}`)]);
  const lines = series.map(({ values, colour, isTold }) => {
    const corners = cornersOf(values, ticks);
    const last = corners[corners.length - 1];
    return svg("g", { class: `series ${colour} ${isTold ? "told" : ""}` },
      svg("polyline", { points: corners.map(({ x, y }) => `${x},${y}`).join(" ") }),
      ...last ? [svg("circle", { cx: last.x, cy: last.y, r: 3 })] : []);
  });
  const keys = series.map(({ name, colour, values }, index) => Object.assign(
    el("button", `key ${colour}`, el("bdi", "", name),
      el("b", "", `${values[values.length - 1] ?? "–"}${unit}`)),
    { onclick: () => lines.forEach((line, at) => line.classList.toggle("told", at === index)) }));
  return el("figure", "",
    drawing(PLOT.bottom + 22, ...grid, ...lines,
      label(PLOT.left, PLOT.bottom + 17, "start", labels[0] ?? ""),
      label(PLOT.right, PLOT.bottom + 17, "end", labels[labels.length - 1] ?? "")),
    el("div", "keys", ...keys),
    tableOf(title, [across, ...series.map(({ name }) => name)], labels.map((text, at) =>
      [text, ...series.map(({ values }) => values[at] === null ? "" : `${values[at]}${unit}`)])));
}

/** @type {(duo: Duo) => number} From -1 to 1. A few matches say little, so they stay near 0. */
const leaning = ({ won, lost }) => (won - lost) / (won + lost + 4);

/**
 * A square for each two people who have been partners.
 * @type {(title: string, names: string[], pairs: Duo[]) => HTMLElement}
 */
export function pairsChart(title, names, pairs) {
  const count = Math.max(...pairs.map(({ second }) => second)) + 1;
  const side = Math.min(46, (WIDTH - 90) / count);
  const [left, top] = [WIDTH - count * side, 18];
  const fits = Math.floor((left - 22) / 6.5);
  const shown = names.slice(0, count);
  const headings = shown.flatMap((name, index) => [
    label(left + (index + 0.5) * side, 12, "middle", `${index + 1}`),
    label(0, top + (index + 0.5) * side + 4, "start", `${index + 1} \u2068${
      [...name].length > fits ? `${[...name].slice(0, fits - 1).join("")}…` : name}\u2069`)]);
  const squares = pairs.flatMap((pair) => [[pair.first, pair.second], [pair.second, pair.first]]
    .map(([row = 0, column = 0]) => svg("g",
      { transform: `translate(${left + column * side} ${top + row * side})` },
      svg("rect", { class: pair.won >= pair.lost ? "wins" : "loses", width: side - 2, rx: 4,
        height: side - 2, "fill-opacity": 0.12 + 0.7 * Math.abs(leaning(pair)) }),
      svg("text", { x: side / 2 - 1, y: side / 2 + 3, "text-anchor": "middle", class: "figure" },
        side > 38 ? pair.tally : `${Math.round(100 * pair.won / (pair.won + pair.lost))}${
          side > 26 ? "%" : ""}`))));
  /** @type {(row: number, column: number) => string} */
  const tallyAt = (row, column) => pairs.find(({ first, second }) =>
    first === Math.min(row, column) && second === Math.max(row, column))?.tally ?? "";
  return el("figure", "", drawing(top + count * side, ...headings, ...squares),
    tableOf(title, ["", ...shown], shown.map((name, row) =>
      [name, ...shown.map((_, column) => tallyAt(row, column))])));
}
