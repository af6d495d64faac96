/* The score pad of a real table. What she taps in stays on her phone until Add. */
import { button, el, labelled, paragraphs, rowOf, spoken } from "./dom.js";
import { roundItem, runningScore } from "./matches.js";
import { item, paper, section, sidesOf } from "./paper.js";
import { insist, press } from "./sheet.js";
import { word } from "./state.js";

/** @type {(digits: string, key: string, most: number) => string} "" erases the last. */
function typed(digits, key, most) {
  const more = key ? `${Number(digits + key)}` : digits.slice(0, -1);
  return Number(more) > most ? digits : more;
}

class Keypad {
  /**
   * @param {Pad} pad
   * @param {(side: Side, points: number) => void} add
   */
  constructor(pad, add) {
    this.most = pad.most_points ?? 0;
    this.digits = "";
    this.isUnsent = false;
    /** @type {Side | null} */
    this.side = null;
    this.display = el("output", "display");
    this.sides = pad.sides.map((side, number) => Object.assign(
      el("button", `pad-side side-${number}`, el("bdi", "", side.name),
        el("b", "", `${side.score}`)),
      { onclick: () => this.most ? this.choose(side, number) : add(side, 0) }));
    this.add = button(word("add"), () => {
      this.isUnsent = false;
      if (this.side) add(this.side, Number(this.digits));
    }, true);
    /** @type {(key: string) => HTMLElement} */
    const keyOf = (key) => Object.assign(el("button", "button repeats", key || "⌫"),
      { onclick: () => this.type(key) });
    const keys = el("div", "keypad", ...[..."123456789"].map(keyOf),
      labelled(keyOf(""), word("erase")), keyOf("0"), this.add);
    this.element = el("div", "writing", el("div", "pad-sides", ...this.sides), this.display,
      ...this.most ? [keys] : []);
    this.type("");
  }

  /** @type {(side: Side, number: number) => void} */
  choose(side, number) {
    this.side = side;
    this.sides.forEach((one, other) => one.setAttribute("aria-pressed", `${other === number}`));
    this.show();
  }

  /** @param {string} key */
  type(key) {
    this.digits = typed(this.digits, key, this.most);
    this.show();
  }

  show() {
    this.display.replaceChildren(...this.side ? [] : [el("span", "", word("whoWon"))],
      el("b", "", this.digits || this.side ? `+${this.digits}` : ""));
    this.isUnsent = Boolean(this.side || this.digits);
    this.add.disabled = !this.side || !this.digits;
  }
}

/** @type {Mount} A round that someone else writes may be the one she is on, so it clears hers. */
export function mountPad(feed) {
  /** @type {Keypad | null} */
  let keypad = null;
  let rounds = 0;
  return paper(feed, (/** @type {Pad} */ pad) => {
    const from = pad.page;
    const written = pad.rounds.slice(rounds).pop();
    if (written && keypad?.isUnsent) insist(word("written", spoken(written.text)));
    rounds = pad.rounds.length;
    keypad = pad.stage !== "playing" ? null
      : new Keypad(pad, (side, points) => press(feed, side, { from, points }));
    return [
      keypad?.element ?? el("section", "totals", item(undefined, ...sidesOf(pad))),
      paragraphs(pad.lines),
      el("div", "offer", ...pad.rows.map((row) => rowOf(row, (one) => press(feed, one, { from })))),
      section(word("rounds"), [...pad.rounds.map(roundItem).reverse(), ...runningScore(pad)]),
    ];
  });
}
