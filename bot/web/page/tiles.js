/* Dominoes as elements, alone and within sentences. */
import { el, labelled } from "./dom.js";

/** For each number, where its pips lie on a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

const TILE_IN_TEXT = /\[(\d)\|(\d)\]/g;

/**
 * The same whichever way round the tile lies: its higher number first.
 * @param {Tile} tile
 */
export const keyOf = (tile) => tile.split("-").sort().reverse().join("-");

/** @param {string} number */
function half(number) {
  const pips = [...PIPS[Number(number)] ?? ""].map((place) => {
    const pip = el("i", "");
    pip.style.left = `${25 + 25 * (Number(place) % 3)}%`;
    pip.style.top = `${25 + 25 * Math.floor(Number(place) / 3)}%`;
    return pip;
  });
  return el("span", "half", ...pips);
}

/**
 * Upright, with its first number on top. It is 1em wide.
 * @param {Tile} tile
 * @param {string} classes
 */
export function domino(tile, classes = "") {
  const element = el("span", `tile ${classes}`, ...tile.split("-").map(half));
  element.dataset.tile = tile;
  return labelled(element, tile.replace("-", " "), "img");
}

/**
 * A sentence, with each `[a|b]` as a small domino.
 * @param {string} text
 */
export function sentence(text) {
  // A side's colour stays on the line of its name.
  const kept = text.replace(/(\p{Extended_Pictographic}) /gu, "$1\u00a0");
  const parts = kept.replace(TILE_IN_TEXT, "\0$1-$2\0").split("\0");
  return parts.map((part, index) => index % 2 ? domino(part, "flat") : part);
}

/**
 * The same for a screen reader.
 * @param {string} text
 */
export const spoken = (text) => text.replace(TILE_IN_TEXT, "$1 $2");
