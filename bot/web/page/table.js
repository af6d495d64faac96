/* The screen of a table: the room, her hand, and the words and buttons around them. */
import { Refusal } from "./connection.js";
import { announce, buttonsFor, el, fill, iconButton, keyOf, paragraphs, rowOf, sentence, spoken,
  toast } from "./dom.js";
import { Hand } from "./hand.js";
import { TableRoom } from "./room.js";
import { emit, go, word } from "./state.js";
import { Story } from "./story.js";

export class Table {
  /** @param {import("./connection.js").Feed<View>} feed */
  constructor(feed) {
    this.feed = feed;
    this.room = new TableRoom(feed);
    this.hand = new Hand(this.room.board, (position, move) => this.send(position, move));
    this.story = new Story(feed.path, this);
    this.element = this.room.element;
    /** @type {Scene | null} */
    this.scene = null;
    this.isClosed = false;
    /** The notes that she has put away. */
    this.dismissed = "";
    /** @type {Set<(view: View) => void>} What is open beside the play, and follows the newest. */
    this.followers = new Set();
    /** @type {Press} */
    this.press = (button) => import("./sheet.js").then(({ press }) => press(feed, button));
    this.parts = { ways: el("div", "ways"), centre: el("div", "centre"),
      notes: el("div", "notes card"), counters: el("div", "counters"), offers: el("div", "offers"),
      enlarge: el("div", "enlarge"), reactions: el("div", "reactions"),
      caption: el("p", "caption"), holder: el("div", "holder") };
    this.assemble();
    this.onKey = (/** @type {KeyboardEvent} */ event) => this.hand.press(event);
    this.onResize = () => this.scene && this.draw({ ...this.scene });
    document.addEventListener("keydown", this.onKey);
    addEventListener("resize", this.onResize);
  }

  assemble() {
    const { room, hand, parts } = this;
    room.header.append(parts.ways);
    room.felt.append(parts.centre, parts.notes,
      el("div", "rim", parts.counters, parts.offers, parts.enlarge, parts.reactions));
    room.tray.append(parts.caption, hand.status, hand.element, parts.holder);
    parts.notes.setAttribute("role", "status");
    room.board.onresize = () => fill(parts.enlarge, room.board.isSmall, () =>
      room.board.isSmall ? [iconButton("enlarge", word("enlarge"), () => this.enlarge())] : []);
    room.board.element.addEventListener("click", (event) =>
      room.board.isSmall && !hand.chosen ? this.enlarge() : hand.tapBoard(event));
    // A touch of the table, or of a playable tile, skips to the present.
    this.element.addEventListener("pointerdown", ({ target }) => {
      if (/** @type {Element} */ (target).closest(".board, .playable")) this.story.hurry();
    });
  }

  async enlarge() {
    (await import("./zoom.js")).enlarge(this);
  }

  /** The table is usable without these, so they wait for it. */
  async loadTheRest() {
    const [{ Dragging }, { Reactions }] = await Promise.all([import("./drag.js"),
      import("./reactions.js"), import("./menu.js"), import("./result.js"), import("./cards.js")]);
    new Dragging(this.hand, this.room.felt);
    new Reactions(this);
    this.element.classList.add("whole");
  }

  /** @param {View} view */
  show(view) {
    if (!this.story.view) setTimeout(() => this.loadTheRest());
    document.documentElement.classList.toggle("her-turn", view.moves.length > 0);
    this.story.tell(view);
    for (const follow of this.followers) follow(view);
  }

  wake() {
    this.story.wake();
  }

  close() {
    this.isClosed = true;
    document.documentElement.classList.remove("her-turn");
    document.removeEventListener("keydown", this.onKey);
    removeEventListener("resize", this.onResize);
  }

  /** @type {(position: number, move: Move) => Promise<boolean>} */
  async send(position, move) {
    const answer = await this.feed.post(`${this.feed.path}/moves`, { position, move: move.id });
    if (!(answer instanceof Refusal)) return true;
    emit("cue", "refusal");
    toast(answer.message || word("offline"));
    return false;
  }

  /** @type {(number: number) => Promise<FinishedRound | null>} */
  fetchRound(number) {
    return this.feed.fetch(`/rounds/${number}`);
  }

  /** @type {(room: Room) => Promise<Layout | undefined>} The line that is in view, laid anew. */
  async fetchLayout(room) {
    const round = this.scene?.result;
    const fresh = await this.feed.fetch(round ? `/rounds/${round.number}`
      : this.feed.path.slice(this.feed.subject.length), room);
    return round ? fresh?.steps.pop() : fresh;
  }

  /** @param {FinishedRound} round */
  async showResult(round) {
    await (await import("./result.js")).showResult(this, round);
  }

  drawWays() {
    fill(this.parts.ways, null, () => [iconButton("home", word("home"), () => go("me")),
      iconButton("menu", word("menu"), async () => (await import("./menu.js")).openMenu(this))]);
  }

  /** @param {Scene} scene */
  drawRim({ stock, total, notes, buttons }) {
    const { parts } = this;
    const said = JSON.stringify(notes);
    const putAway = () => {
      this.dismissed = said;
      this.onResize();
    };
    fill(parts.counters, [stock, total], () => [
      ...stock === null ? [] : [el("span", "counter", el("i", "back"), word("stock", stock))],
      ...total === null ? [] : [el("span", "counter total", word("total", total))],
    ]);
    fill(parts.offers, buttons, () => buttonsFor(buttons, this.press));
    // A question stays until it is answered.
    const mayClose = !buttons.some(({ verb }) => verb === "answer");
    fill(parts.notes, [said, said === this.dismissed, mayClose], () =>
      !notes.length || (mayClose && said === this.dismissed) ? []
        : [paragraphs(notes), ...mayClose ? [iconButton("close", word("close"), putAway)] : []]);
  }

  /** @param {Scene} scene What takes the place of her hand. A result brings its own. */
  drawCard(scene) {
    const { holder, centre } = this.parts;
    const { lobby, ending, watching, result } = scene;
    if (!lobby && !ending) fill(centre, null, () => []);
    if (lobby || ending) {
      import("./cards.js").then(({ drawCard }) => this.scene === scene && drawCard(this, scene));
    } else if (!result) {
      fill(holder, watching, () => !watching ? []
        : [el("div", "card watching", paragraphs(watching.lines),
          rowOf(watching.buttons, this.press))]);
    }
  }

  /** @param {Scene} scene Where a new tile on the line comes from, before anything moves. */
  origins(scene) {
    const before = this.scene;
    const inHand = new Map(before?.hand.map((tile) =>
      [tile, this.hand.slotOf(tile)?.firstElementChild?.getBoundingClientRect()]));
    return (/** @type {Tile} */ tile) => {
      const seat = scene.mover ??
        scene.turns.find((turn) => turn.tile && keyOf(turn.tile) === tile)?.seat;
      if (seat === undefined || !before) return undefined;
      const plate = this.room.plateOf(seat)?.getBoundingClientRect();
      return inHand.get(tile) ?? (plate?.width ? plate : undefined);
    };
  }

  /** @param {Scene} scene What is heard of the change to it. */
  sound(scene) {
    const before = this.scene;
    const turn = scene.turns[scene.turns.length - 1];
    if (turn && before && scene.turns.length > before.turns.length) {
      if (turn.kind !== "play") emit("cue", turn.kind);
      if (turn.points) emit("cue", "points");
      announce(turn.text);
    } else if (spoken(scene.caption ?? "") !== spoken(before?.caption ?? "")) {
      announce(scene.caption ?? "");
    }
    if (scene.moves.length && !before?.moves.length) emit("cue", "turn");
    if (scene.status !== before?.status && (scene.moves.length || scene.paused))
      announce(scene.status);
  }

  /** @param {Scene} scene */
  draw(scene) {
    if (this.isClosed || scene === this.scene) return;
    const origin = this.origins(scene);
    const caption = scene.caption ?? scene.turns[scene.turns.length - 1]?.text ?? "";
    this.element.dataset.shows = scene.open || scene.result ? "round" : scene.stage;
    this.element.dataset.position = `${scene.position}`;
    this.drawWays();
    this.drawRim(scene);
    this.drawCard(scene);
    fill(this.parts.caption, caption, () => sentence(caption));
    this.hand.draw(scene);
    this.room.draw(scene, origin);
    this.sound(scene);
    this.scene = scene;
  }
}
