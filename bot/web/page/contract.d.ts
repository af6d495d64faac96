/* The types that the modules' JSDoc names: first what the server sends, then the page's own. */

/** Such as "6-4". */
type Tile = string;

/** A sentence, which may name tiles and the ends that they went on. */
type Words = string | (string | { tile: Tile; end?: number })[];

/** An empty one is a gap. */
interface Line { text: Words; strong?: true }

/** It has an `action` for the server, or else an address to `go` to. */
interface Pressed { verb?: string; action?: string; go?: string }
interface Button extends Pressed { label: Words; verb: string; primary?: true }
interface Offer { lines: Line[]; buttons: Button[] }
interface Sheet { page: string | null; lines: Line[]; rows: Button[][]; pending?: true }

/** What every screen is sent. */
interface Data {
  version: string;
  language: string;
  direction: "ltr" | "rtl";
  words?: Partial<Record<Word, string>>;
  /** Her other tables, where it is her turn. */
  waiting: { title: string; go: string }[];
}
interface Titled { title: string; heading: string }

/** In the server's own units, of which `side` makes half a tile. */
interface Layout {
  table: { width: number; height: number; side: number };
  /** `at` is the centre of the first number, then of the second. */
  line: { tile: Tile; at: [number, number, number, number]; newest?: true }[];
  ends: { id: number; pips: number; x: number; y: number }[];
  total: number | null;
}

/** On a pad, `action` writes a round for it. */
interface Side { name: string; score: number | null; action?: string }
interface Seat {
  name: string;
  side: number;
  tiles: number;
  awaited: boolean;
  present?: boolean;
  label?: string;
  /** At a puzzle: what it has passed on. */
  note?: string;
}

/** At a puzzle, `action` makes it her one try. */
interface Move extends Pressed { id: number; tile: Tile; end: number | null; points: number; label: Words }
interface Turn {
  seat: number;
  kind: "play" | "pass" | "draw";
  tile?: Tile;
  points: number;
  text: Words;
}

type Reaction = "slam" | "laugh" | "clap" | "wow";

interface LobbySeat {
  name: string;
  side: number;
  holder: "you" | "person" | "robot" | "nobody";
  /** Takes the seat, or swaps. */
  action?: string;
}
interface Lobby extends Offer { summary: string; seats: LobbySeat[] }

/** What one person may know of a table. */
interface View extends Data, Titled, Layout {
  position: number;
  stage: "lobby" | "playing" | "over";
  round: number;
  /** How many rounds are over. */
  finished: number;
  you: number | null;
  paused: boolean;
  confirms: boolean;
  sides: Side[];
  seats: Seat[];
  stock: number | null;
  hand: Tile[];
  /** Latest first. */
  drawn: Tile[];
  moves: Move[];
  turns: Turn[];
  /** The first of the turns after this person's last tile. */
  since: number;
  status: Words;
  notes: Line[];
  hint: number | null;
  buttons: Button[];
  lobby?: Lobby;
  /** For someone without a hand. */
  watching?: Offer;
  ending?: Offer & { headline: Words; winner: number | null };
  reactions: { id: number; seat: number; reaction: Reaction }[];
}

/** It has only those fields of a View that are about the round; or while `pending`, none. */
interface PuzzleView extends View {
  pending?: true;
  date: number;
  /** Each seat's tiles, once the round is over. */
  shown?: Tile[][];
}

interface Step extends Layout { hands: Tile[][]; turn: number | null; label: string; lines: Line[] }

interface FinishedRound extends Data, Titled, Offer {
  number: number;
  verdict: string;
  winner: number | null;
  you: number | null;
  /** With their scores after it. */
  sides: Side[];
  players: { name: string; side: number }[];
  pips: number[];
  weights: string[];
  /** From the deal to the end. */
  steps: Step[];
}

interface Listed extends Titled {
  sides: Side[];
  winner?: number | null;
  status: Words;
  your_turn?: boolean;
  go: string;
}

interface HomeChat {
  key: string;
  title: string;
  /** The bot may not write to her yet. */
  needs_leave: boolean;
  /** Its pads, and the tables where she has no seat. */
  others: Listed[];
  buttons: Button[];
  zone?: Offer;
}
interface Home extends Data, Offer { tables: Listed[]; chats: HomeChat[]; bot: string | null }

interface Tally { won: number; lost: number; tally: string }
interface Someone extends Tally { name: string; go?: string; you?: boolean; note?: string }
/** Two of a book's `people`, by their places. */
interface Duo extends Tally { first: number; second: number }
interface Choice { label: string; go: string; chosen: boolean }
interface Feat { title: string; who: string; what: string; go?: string }
/** Shares are in thousandths, and 0 before someone was ranked. */
interface Ladder { dates: string[]; series: { name: string; told: boolean; shares: number[] }[] }

interface Book extends Data, Titled, Offer {
  games: Choice[];
  periods: Choice[];
  people: Someone[];
  pairs: Duo[];
  rivalries: Duo[];
  ladder?: Ladder;
  records: Feat[];
  seasons: Feat[];
}

interface Profile extends Data, Titled, Offer {
  tally: string;
  /** Whether each was won, the latest last. */
  form: boolean[];
  partners: Someone[];
  opponents: Someone[];
  ladder?: Ladder;
}

interface PastMatches extends Data, Titled, Offer { matches: Listed[] }
interface RoundInBrief { text: Words; totals: number[]; go?: string }
interface Scored extends Data, Titled { sides: Side[]; winner: number | null; rounds: RoundInBrief[] }
interface Match extends Scored, Offer {}

interface Pad extends Scored {
  page: string;
  stage: "lobby" | "playing" | "over";
  /** Of one round; null where rounds have no points. */
  most_points: number | null;
  lines: Line[];
  rows: Button[][];
}

interface Tournament extends Data, Titled, Offer {
  /** The way to her own match. */
  next: Button[];
  standings: { name: string; place: number; won: number; difference: number; you: boolean;
    note: string }[];
  schedule: Listed[];
}

interface Answer {
  view?: View;
  say?: Words;
  /** What is said is a refusal, and must be read. */
  insist?: true;
  sheet?: Sheet;
  close?: true;
  go?: string;
}

/** The keys of bot/web/views/page_words.c. */
type Word =
  | "back" | "cannotPlay" | "clap" | "close" | "confirm" | "enlarge" | "goOn" | "hand" | "home"
  | "justDrawn" | "largeText" | "laugh" | "line" | "matchOver" | "menu" | "nextMove" | "offline"
  | "passed" | "pause" | "playGoesOn" | "previousMove" | "reactions" | "score" | "sitHere" | "slam"
  | "sound" | "stock" | "stopped" | "suggested" | "tooOld" | "total" | "waits" | "watchAgain"
  | "whichEnd" | "wow" | "youWon" | "yourTurn" | "add" | "against" | "date" | "difference"
  | "erase" | "game" | "ladder" | "ladderMeans" | "lately" | "lost" | "mayNotWrite" | "myTables"
  | "openChat" | "pairs" | "partners" | "people" | "period" | "records" | "rivalries" | "rounds"
  | "schedule" | "seasons" | "shortcut" | "startAgain" | "standings" | "whoWon" | "won" | "wonLost"
  | "written";

interface Point { x: number; y: number }
interface Room { width: number; height: number }

/** What anyone at a table sees: of a view, or of a step of a finished round. */
interface Sight extends Titled, Layout {
  sides: Side[];
  seats: Seat[];
  you: number | null;
  turns?: Turn[];
  since?: number;
  /** The seat from which a new tile comes. */
  mover?: number;
  /** Each seat's tiles, turned up. */
  open?: Tile[][];
  /** The round whose end this is. */
  result?: FinishedRound;
}

/** What is on her table's screen: a view, or a moment on the way to one. */
type Scene = View & Sight & {
  /** What has just happened, where `turns` does not tell. */
  caption?: Words;
};

/** What a story is told on. */
interface Stage {
  scene: Scene | null;
  isClosed: boolean;
  draw(scene: Scene): void;
  fetchRound(number: number): Promise<FinishedRound | null>;
  showResult(round: FinishedRound): Promise<void>;
}

interface LineChart {
  title: string;
  /** What the labels are. */
  across: string;
  labels: string[];
  unit: string;
  series: { name: string; colour: string; isTold: boolean; values: (number | null)[] }[];
}

type AnyFeed = import("./connection.js").Feed<any>;
type Press = (pressed: Pressed) => unknown;

/** A screen. */
interface Showing { element: HTMLElement; show(data: any): void; wake?(): void; close?(): void }
type Mount = (feed: AnyFeed) => Showing;

interface Layer { close(): void }
interface Tap extends Point { button: unknown; repeats: boolean }

interface State {
  /** The addresses that she came by. The last is the screen's. */
  trail: string[];
  layers: Layer[];
  words: Partial<Record<Word, string>>;
  language: string;
  isHidden: boolean;
  away: "" | "1" | "still";
  lastTap: Tap | null;
  guard: { tap: Tap | null; timer: number } | null;
  listeners: Partial<Record<keyof News, ((news: any) => void)[]>>;
}

type Cue = "tile" | "pass" | "draw" | "deal" | "turn" | "lift" | "refusal" | "points" | "win"
  | "end" | Reaction;

/** What the modules tell each other. */
interface News {
  moved: null;
  layered: null;
  guarded: boolean;
  shown: boolean;
  online: boolean;
  cue: Cue;
}

/** From start.js. */
interface Opening {
  path: string;
  /** A guess at what the line will have. */
  room: Room;
  reply: Promise<Response | null>;
  /** As JSON. */
  theme: string;
  isInTelegram: boolean;
  ask(path: string, params: Record<string, string>, options: RequestInit): Promise<Response>;
  /** No event holds anything private. */
  tell(eventType: string, eventData?: object): void;
}

interface Window {
  opening: Opening;
  TelegramWebviewProxy?: { postEvent(name: string, json: string): void };
  Telegram?: object;
  TelegramGameProxy?: object;
  TelegramGameProxy_receiveEvent?: unknown;
}

interface External { notify?(json: string): void }
