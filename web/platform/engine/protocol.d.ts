// What crosses the bridge. src/crazy8/bridge.py and src/crazy8/table/ are the other side.

/** A card in notation, such as "TH". */
export type Card = string;
/** A move in notation: "3H", "8S:H", "draw" or "pass". */
export type Move = string;
export type Suit = "C" | "D" | "H" | "S";
export type Effect = "draw-two" | "reverse" | "skip";
export type Preset = "classic" | "action" | "family";
export type Level = "easy" | "normal" | "hard";
export type SeatKind = "person" | Level;

export interface Rules {
  players: number;
  hand_size: number | null;
  draw_limit: number | null;
  must_play: boolean;
  twos: "plain" | "draw" | "stack";
  after_penalty: "end" | "drawn-two" | "play";
  reverse: string | null;
  skip: string | null;
  reshuffle: boolean;
  target: number | null;
  scoring: "penalty" | "collect";
}

export interface Setup {
  preset: Preset;
  rules: Rules;
  seats: SeatKind[];
}

/** Built into the page from `crazy8.rulebook`. */
export interface RuleBook {
  presets: Record<Preset, Rules>;
  ranges: Record<"players" | "hand_size" | "draw_limit" | "target", [number, number]>;
  choices: Record<"twos" | "after_penalty" | "reverse" | "skip" | "scoring", string[]>;
  /** The usual hand size, by number of players. */
  cardsDealt: Record<number, number>;
  /** What a leftover card counts, by rank. */
  points: Record<string, number>;
  maxReshuffles: number;
  levels: Level[];
  linkParts: string[];
}

export type GameEvent =
  | { type: "dealt"; counts: number[]; pile: Card[] }
  | { type: "played"; seat: number; card: Card; named_suit: Suit | null }
  | { type: "drew"; seat: number; count: number; owed: number }
  | { type: "kept"; seat: number }
  | { type: "passed"; seat: number }
  | { type: "reshuffled"; count: number }
  | { type: "owes"; seat: number; count: number }
  | { type: "reversed"; direction: 1 | -1 }
  | { type: "skipped"; seat: number };

/** What lies in the open. */
export interface Position {
  round: number;
  dealer: number;
  turn: number;
  direction: 1 | -1;
  /** The pile's upper cards, ending with the top one. */
  pile: Card[];
  suit: Suit;
  penalty: number;
  counts: number[];
  stock: number;
  totals: number[];
  /** What the special ranks do. */
  effects: Partial<Record<string, Effect>>;
}

export interface HeldCard {
  card: Card;
  /** The legal moves that play it: none, one, or one for each suit that it can name. */
  moves: Move[];
  refusal: string | null;
}

export interface OwnCards {
  phase: "open" | "owing" | "drawing" | "deciding" | "adding" | "calling" | null;
  hand: HeldCard[];
  /** Why the move is not legal, or null when it is. */
  drawRefusal: string | null;
  passRefusal: string | null;
}

export interface Result {
  hands: Card[][];
  points: number[];
  roundWinners: number[];
  blocked: boolean;
  scores: number[];
  /** Each finished round's scores. */
  sheet: number[][];
  /** Empty while the match goes on. */
  matchWinners: number[];
}

/** What the game waits for. "computer", "forced" and "cover" wait only for a `step`. */
export type Stage =
  "your-turn" | "computer" | "forced" | "cover" | "handover" | "round-over" | "match-over";

export interface Snapshot extends Position {
  stage: Stage;
  setup: Setup;
  /** The seat whose hand is on show, if any. */
  viewer: number | null;
  own: OwnCards | null;
  /** All that has happened this round. */
  log: GameEvent[];
  canUndo: boolean;
  assisted: boolean;
  result: Result | null;
}

export interface Reason {
  code: string;
  facts: Record<string, string | number>;
}

export interface Hint {
  move: Move;
  reason: Reason;
}

/** A position of a finished round with all hands face up, and what was done in it. */
export interface Frame extends Position {
  hands: Card[][];
  move: Move | null;
  events: GameEvent[];
}

/** Chances are in thousandths. */
export interface Assessment {
  chance: number;
  advice: (Hint & { gain: number }) | null;
}

/** What the page stores of a game. No other reply holds the seed. */
export interface SavedGame {
  /** The game as versioned JSON, which only Python reads. */
  save: string;
  seed: string;
  /** The fragment that deals the same game, without its "#". */
  link: string;
  /** The table as it may be painted after a reload. */
  preview: Snapshot;
}

export interface Update {
  revision: number;
  table: Snapshot;
}

type Nothing = Record<never, never>;

/** Operations on the game in hand. Each request also names its `revision`. */
export interface TableOperations {
  play: [{ move: Move }, Update];
  step: [Nothing, Update];
  reveal: [Nothing, Update];
  next: [Nothing, Update];
  undo: [Nothing, Update];
  hint: [Nothing, Update & { hint: Hint }];
  save: [Nothing, SavedGame];
}

/** Each `op`, with the rest of its request and its reply. */
export type Operations = {
  link: [{ parts: Record<string, string> }, { setup: Setup; seed: string | null }];
  new: [{ setup: Setup; seed: string }, Update];
  load: [{ save: string }, Update];
  check: [{ save: string }, SavedGame];
  review: [{ save: string; round: number; seat: number }, { frames: Frame[] }];
  assess: [{ frame: number }, Assessment];
} & {
  [Op in keyof TableOperations]: [
    TableOperations[Op][0] & { revision: number },
    TableOperations[Op][1],
  ];
};

/** The reply to any request that is refused. `option` comes with the code "bad-option". */
export interface ErrorReply {
  error: { code: string; message: string; option?: string };
}
