/* A puzzle, at a table of its own. The server plays the other three. */
import { button, buttonsFor, el, fill, iconButton, paragraphs, sentence } from "./dom.js";
import { Dragging } from "./drag.js";
import { press } from "./sheet.js";
import "./sound.js";
import { back, go, guard, word } from "./state.js";
import { Table } from "./table.js";

const PENDING_MS = 300;

/** What a match has, and a puzzle does not. */
const NO_MATCH = { stage: "playing", round: 1, finished: 0, you: 0, paused: false, sides: [],
  stock: null, reactions: [] };

class PuzzleTable extends Table {
  /** @param {AnyFeed} feed */
  constructor(feed) {
    super(feed);
    this.element.classList.add("puzzle");
    this.address = new URL(feed.path, location.href);
    /** @type {Tile[]} Her moves. */
    this.played = [];
    this.movesShown = 0;
  }

  async loadTheRest() {
    new Dragging(this.hand, this.room.felt);
    this.element.classList.add("whole");
  }

  /** @param {PuzzleView} view It stays that day's puzzle when midnight comes. */
  show(view) {
    if (view.pending) return void setTimeout(() => this.feed.refresh(), PENDING_MS);
    this.address.searchParams.set("date", `${view.date}`);
    this.movesShown = view.turns.slice(view.since)
      .filter(({ seat, tile }) => seat === 0 && tile).length;
    super.show(/** @type {View} */ ({ ...NO_MATCH, ...view,
      since: this.story.view ? view.since : view.turns.length }));
    // Nobody is kept waiting, so a sheet need not call her back.
    document.documentElement.classList.remove("her-turn");
  }

  /** @param {Tile[]} played */
  ask(played) {
    this.played = played;
    this.address.searchParams.set("played", played.join());
    this.feed.path = `${this.feed.subject}/puzzle${this.address.search}`;
    this.feed.refresh();
  }

  /** @type {(position: number, move: Move) => Promise<boolean>} */
  async send(_, move) {
    if (move.action && !await press(this.feed, move)) return false;
    this.ask([...this.played.slice(0, this.movesShown), move.tile]);
    return true;
  }

  drawWays() {
    fill(this.parts.ways, null, () => [iconButton("back", word("back"), back),
      iconButton("home", word("home"), () => go("me"))]);
  }

  /** @param {Scene} scene */
  drawCard({ open, status, notes, buttons }) {
    const isNew = fill(this.parts.holder, [open, status, buttons], () => !open ? []
      : [el("div", "card result",
        el("div", "scroll", el("h2", "", ...sentence(status)), paragraphs(notes)),
        el("div", "row", button(word("startAgain"), () => this.ask([])),
          ...buttonsFor(buttons, this.press)))]);
    if (open && isNew) guard(null);
  }

  /** @param {Scene} scene The hands are turned up once the last tile has been seen. */
  draw(scene) {
    const view = /** @type {PuzzleView} */ (this.story.view);
    const open = scene.turns.length === view.turns.length ? view.shown : undefined;
    super.draw({ ...scene, open, ...open || scene.moves.length ? {} : { status: "" } });
  }
}

/** @type {Mount} */
export const mountPuzzle = (feed) => new PuzzleTable(feed);
