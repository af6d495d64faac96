/* The types that the modules' JSDoc names: first what the server sends, then the page's own. */

/** Such as "6-4". */
type Tile = string;

/** In every text, `[a|b]` is a tile. An empty one is a gap. */
interface Line { text: string; strong?: true }
interface Button { label: string; action: string; primary?: true }
interface Sheet { page: string | null; lines: Line[]; rows: Button[][]; pending?: true }

/** In the server's own units, of which `side` makes half a tile. */
interface Board {
  table: { width: number; height: number; side: number };
  /** `at` is the centre of the first number, then of the second. */
  line: { tile: Tile; at: [number, number, number, number]; newest?: true }[];
  ends: { id: number; pips: number; x: number; y: number }[];
  total: number | null;
}

interface Seat {
  name: string;
  side: number;
  tiles: number;
  robot: boolean;
  awaited: boolean;
  present: boolean;
  label: string;
}

interface Move { id: number; tile: Tile; end: number | null; points: number; label: string }
interface Turn {
  seat: number;
  kind: "play" | "pass" | "draw";
  tile?: Tile;
  points: number;
  text: string;
}

type Reaction = "slam" | "laugh" | "clap" | "wow";

/** What one person may know of a table. */
interface View extends Board {
  version: string;
  position: number;
  stage: "lobby" | "playing" | "over";
  language: string;
  direction: "ltr" | "rtl";
  words?: Record<Word, string>;
  heading: string;
  round: number;
  /** How many rounds are over. */
  finished: number;
  you: number | null;
  paused: boolean;
  confirms: boolean;
  sides: { name: string; score: number | null }[];
  seats: Seat[];
  stock: number | null;
  hand: Tile[];
  /** Latest first. */
  drawn: Tile[];
  moves: Move[];
  turns: Turn[];
  /** The first of the turns after this person's last tile. */
  since: number;
  status: string;
  notes: Line[];
  hint: number | null;
  buttons: Button[];
  menu: Button[];
  /** The lobby, or the end of the match. */
  sheet: Sheet | null;
  /** The key of the table that followed this one. */
  next: string | null;
  reactions: { id: number; seat: number; reaction: Reaction }[];
}

interface Step extends Board { hands: Tile[][]; turn: number | null; label: string; lines: Line[] }

interface FinishedRound {
  number: number;
  title: string;
  winner: number | null;
  lines: Line[];
  buttons: Button[];
  pips: number[];
  weights: string[];
  /** From the deal to the end. */
  steps: Step[];
}

interface Answer {
  view?: View;
  say?: string;
  /** What is said is a refusal, and must be read. */
  insist?: true;
  sheet?: Sheet;
  close?: true;
  replay?: { round: number; move: number };
}

/** The keys of bot/web/page_words.c. */
type Word =
  | "back" | "cannotPlay" | "clap" | "close" | "confirm" | "goOn" | "hand" | "justDrawn"
  | "laugh" | "line" | "menu" | "nextMove" | "offline" | "passed" | "pause" | "previousMove"
  | "reactions" | "score" | "slam" | "sound" | "stock" | "suggested" | "total" | "watchAgain"
  | "whichEnd" | "wow";

/** What is on the screen: a view, a moment on the way to one, or a moment of a finished round. */
interface Scene extends View {
  /** The seat from which a new tile comes. */
  mover?: number;
  /** What has just happened, where `turns` does not tell. */
  caption?: string;
  /** Each seat's tiles, turned up. */
  open?: Tile[][];
  /** The round whose end this is. */
  result?: FinishedRound;
  /** Takes the place of the hand. */
  card?: HTMLElement;
}

type Cue = "tile" | "pass" | "draw" | "deal" | "turn" | "lift" | "refusal" | "points" | "win"
  | "end" | Reaction;

/** What the modules tell each other. */
interface News {
  view: View;
  drawn: Scene;
  cue: Cue;
  /** The room for the line has another shape. */
  reshaped: null;
  online: boolean;
  /** The server will not serve this page again, for the reason given. */
  shut: string;
  replay: { round: number; move: number };
}

interface Window {
  TelegramWebviewProxy?: { postEvent(name: string, json: string): void };
  Telegram?: object;
  TelegramGameProxy?: object;
  TelegramGameProxy_receiveEvent?: unknown;
}

interface External { notify?(json: string): void }
