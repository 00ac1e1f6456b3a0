// What the build and the core hand to the shell. poople_core/page/ makes each view.

/** Written into the script by tools/site/shell.py. */
declare const SITE: {
  name: string;
  storagePrefix: string;
  target: string;
  letters: string;
  epoch: number;
  dayLength: number;
  /** Each day's start, its par, and which of its letters match the target. */
  schedule: [string, number, number[]][];
  example: Rung[];
  mascot: string;
  worker: string;
  runtime: RuntimeFiles;
  lock: string;
  tables: Record<string, { url: string; integrity: string }>;
};

type RuntimeFile = { url: string; size: number };
type RuntimeFiles = Record<"loader" | "glue" | "wasm" | "library" | "core", RuntimeFile>;
type WorkerMessage =
  | { kind: "progress"; fraction: number }
  | { kind: "ready" }
  | { kind: "reply"; text: string }
  | { kind: "crashed" }
  | { kind: "failed"; url?: string; missing?: boolean };

type Rung = { word: string; changed: number | null; matches: number[] };
type Ending = {
  solved: boolean;
  onPar: boolean;
  verdict: string;
  summary: string;
  share: string | null;
};
type BoardView = {
  mode: "daily" | "archive" | "unlimited" | "challenge" | "replay";
  label: string;
  day: number | null;
  opensAt: number | null;
  target: string;
  par: number;
  rungs: Rung[];
  hard: boolean;
  canUndo: boolean;
  canHint: boolean;
  hint: { step: number; text: string; position: number | null } | null;
  ending: Ending | null;
  offer: { text: string; label: string; day: number } | null;
  keepUntil: number | null;
};
type StatsView = {
  played: number;
  solved: number;
  streak: number;
  best_streak: number;
  histogram: number[];
};
type Side = { score: string; extras: string[]; rungs: Rung[] };
type ResultView = Ending & {
  share: string;
  mode: BoardView["mode"];
  day: number | null;
  title: string;
  score: string;
  extras: string[];
  answer: Rung[] | null;
  ladders: string | null;
  challenge: string;
  versus: { outcome: string; ours: Side; theirs: Side } | null;
  stats: StatsView | null;
  bar: number | null;
  offerBackup: boolean;
};
type MapView = {
  count: number;
  words: { word: string; left: number; onMap: boolean; next: number[] }[];
  trail: [number, number][];
};
type ReviewStep = { word: string; left: number; cost: number; kind: string; better: string | null };
type ReviewView = {
  start: string;
  par: number;
  summary: string;
  steps: ReviewStep[];
  ladders: string;
  map: MapView;
  finds: string[][];
};
type CalendarDay = {
  day: number;
  today: boolean;
  state: "unplayed" | "begun" | "par" | "solved" | "gave-up";
  score: string | null;
  late: boolean;
};
type ImportView = {
  added: Record<"daily" | "archive" | "challenge", number>;
  improved: number;
  known: number;
  settings: boolean;
  streakBefore: number;
  streakAfter: number;
};

/** The view that answers each operation. */
type Views = {
  board: BoardView;
  move: { board: BoardView; refusal: string | null };
  check: { refusal: string | null };
  result: ResultView;
  stats: StatsView;
  answer: { day: number; par: number; answer: Rung[] | null };
  review: ReviewView;
  solve: { spoiler: true } | { spoiler: false; ladder: Rung[]; map: MapView };
  define: { definition: string | null };
  invite: { start: string; target: string; par: number; path: string; link: string };
  calendar: {
    month: string;
    previous: string | null;
    next: string | null;
    firstWeekday: number;
    days: (CalendarDay | null)[];
  };
  export_history: {
    games: number;
    file: string;
    fileName: string;
    link: string | null;
    maxFileBytes: number;
  };
  import_history: ImportView;
};

/** Which game is meant: its path, and for the daily puzzle the day that is on the board. */
type Address = { path: string; day: number | null };
type Child = Node | string | null | undefined | false;
type Sheet = { title: string; body: Child[] };
