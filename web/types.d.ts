// What the build and the core hand to the shell, and what each operation takes.
// Written from Python's annotations by `python -m tools.site.declarations`. Do not edit it.

type Address = {
  path: string;
  replay?: boolean;
};

type AnswerView = {
  name: string;
  par: number;
  noted: boolean;
  answer: Array<Rung> | null;
  exit: PageLink | null;
};

type BoardView = {
  address: Address;
  key: string;
  label: string;
  opensAt: number | null;
  target: string;
  par: number | null;
  rungs: Array<Rung>;
  back: Array<Rung>;
  forChild: boolean;
  hard: boolean;
  peeked: boolean;
  begun: boolean;
  canPeek: boolean;
  hints: Record<"start" | "target", HintView | null>;
  notes: Array<string>;
  ending: Ending | null;
  offer: Offer | null;
};

type CalendarDay = {
  day: number;
  path: string;
  today: boolean;
  state: "unplayed" | "seen" | "begun" | "par" | "solved" | "gave-up";
  score: string | null;
  late: boolean;
  peeked: boolean;
};

type CalendarFile = {
  name: string;
  text: string;
  first: string;
};

type CalendarView = {
  month: string;
  months: Array<string>;
  firstWeekday: number;
  days: Array<CalendarDay | null>;
};

type CollectionView = {
  waysIn: Array<string | null>;
  rare: Array<string>;
  hats: Array<HatView>;
};

type ComparisonView = {
  ours: Side;
  others: Array<Side>;
  challenge: string;
};

type DayTableView = {
  name: string;
  day: number | null;
  finished: boolean;
  outcome: string | null;
  rows: Array<TableRow>;
};

type DifficultyView = {
  grade: string;
  level: number;
  levels: number;
  reasons: string;
};

type Doublet = {
  prompt: string;
  path: string;
  standing: string;
  solved: boolean;
};

type DoubletsView = {
  doublets: Array<Doublet>;
  solved: number;
  next: string | null;
};

type EarlyMove = {
  action: "enter" | "undo" | "hint" | "give_up";
  word?: string;
  end?: "start" | "target";
  address: Address;
  puzzle: string;
  at: number;
  hard: boolean;
  base?: Record<string, string | null>;
};

type Ending = {
  solved: boolean;
  mark: "crown" | "spotless" | null;
  isFirst: boolean;
  verdict: string;
  summary: string;
  share: string | null;
  deals: boolean;
  today: PageLink | null;
  countdown: boolean;
};

type ExportView = {
  games: number;
  hasFriends: boolean;
  file: string;
  fileName: string;
  link: string | null;
};

type Finding = {
  name: string;
  days: string;
};

type FriendView = {
  ids: Array<string>;
  name: string;
  won: number;
  tied: number;
  lost: number;
  last: number | null;
};

type FriendsView = {
  friends: Array<FriendView>;
  ownBrowsers: number;
  ownGames: string | null;
};

type Greeting = {
  text?: string;
  name?: string;
  warning?: string;
  removed?: boolean;
  dare?: boolean;
  compare?: boolean;
  past?: boolean;
  offer?: PageLink | null;
};

type HatView = {
  id: string;
  name: string;
  earnedBy: string;
  earned: boolean;
};

type HintView = {
  step: number;
  text: string;
  position: number | null;
  clue: string | null;
};

type HuntView = {
  start: string;
  map: MapView;
  tally: Tally | null;
  bonus: Array<string>;
  complete: boolean;
  isOpen: boolean;
  canReveal: boolean;
  retry: Retry | null;
  finds: Array<Array<string>>;
};

type ImportView = {
  added: Array<string>;
  changed: Array<string>;
  leftOut: string | null;
  known: number;
  friends: Array<string>;
  settings: "taken" | "offered" | null;
  before: Totals;
  after: Totals;
};

type Invitation = {
  distance: string;
  note: string | null;
  path: string;
  share: string;
  played: boolean;
};

type LessonView = {
  headline: string;
  detail: string;
  words: Array<string>;
  way: Array<string | null>;
};

type Level = {
  name: string;
  title: string;
  description: string;
  anyTarget: boolean;
};

type MapView = {
  count: number;
  drawn: number;
  words: Array<MapWord>;
  trail: Array<[number, number]>;
};

type MapWord = {
  word: string;
  left: number;
  next: Array<number>;
  standing?: "found" | "shown" | "blank" | "bonus blank";
};

type Move = {
  action: "enter" | "undo" | "hint" | "give_up";
  word?: string;
  end?: "start" | "target";
};

type MoveView = {
  refusal: string | null;
  board: BoardView;
};

type NameView = {
  name: string;
  standIn: string;
  cut: boolean;
};

type NewsView = {
  lines: Array<string>;
  nudge: "reminder" | "install" | "backup" | null;
};

type Offer = {
  label: string;
  path: string;
  text: string;
};

type Operations = {
  board: { args: { address: Address; fresh?: boolean }; view: BoardView };
  move: { args: { address: Address; move: Move }; view: MoveView };
  check: { args: { address: Address; word: string; end?: "start" | "target" }; view: Ruling };
  give_up_warning: { args: { address: Address }; view: string };
  result: { args: { address: Address }; view: ResultView };
  answer: { args: { address: Address; spoil?: boolean }; view: AnswerView | Spoiler };
  progress: { args: { address: Address }; view: ProgressView };
  news: { args: { address: Address; can_offer?: Array<"reminder" | "install" | "backup"> | null }; view: NewsView };
  stars: { args: {  }; view: StarsView };
  comparison: { args: { address: Address }; view: ComparisonView };
  lesson: { args: { address: Address }; view: LessonView | null };
  review: { args: { address: Address; spoil?: boolean }; view: ReviewView | Spoiler };
  hunt: { args: { address: Address; spoil?: boolean }; view: HuntView | Spoiler };
  blank_clue: { args: { address: Address; number: number }; view: string | null };
  guess: { args: { address: Address; word: string }; view: string | null };
  reveal: { args: { address: Address }; view: null };
  stats: { args: {  }; view: StatsView };
  collection: { args: {  }; view: CollectionView };
  reminder: { args: { local: string }; view: CalendarFile };
  solve: { args: { start: string; target: string; everyday?: boolean; spoil?: boolean; open_at?: Array<Address> | null }; view: Solution | Spoiler };
  define: { args: { word: string }; view: string | null };
  invite: { args: { start: string; target: string }; view: Invitation };
  doublets: { args: {  }; view: DoubletsView };
  calendar: { args: { month?: string; second?: boolean }; view: CalendarView };
  greet: { args: { address: Address; welcome_back?: boolean }; view: Greeting | null };
  day_table: { args: { address: Address }; view: DayTableView };
  sift_chat: { args: { text: string; following?: string; size?: number; found?: number }; view: Array<string> };
  read_finds: { args: { finds: Array<string>; found?: number }; view: Array<string> };
  paste: { args: { finds: Array<string>; welcome_back?: boolean }; view: PasteView };
  standings: { args: { period: "week" | "all"; back?: number }; view: StandingsView };
  friends: { args: {  }; view: FriendsView };
  nickname: { args: { friend: string; name?: string | null }; view: NameView };
  change_friend: { args: { friend: string | null; change: "join" | "separate" | "remove"; other?: string | null }; view: null };
  own_name: { args: { name?: string | null }; view: NameView };
  enrol: { args: {  }; view: null };
  carry_home: { args: { moving?: boolean }; view: string };
  claim: { args: { friend: string }; view: string | null };
  export_history: { args: {  }; view: ExportView };
  import_history: { args: { text: string; size?: number; commit?: boolean; take_settings?: boolean }; view: ImportView };
  worksheet: { args: { code: string; change: WorksheetChange }; view: WorksheetView };
};

type PageLink = {
  label: string;
  path: string;
};

type PaperNode = {
  tag: string;
  kind: string;
  children: Array<PaperNode | string>;
  ladder?: number;
  word?: string;
};

type PasteView = {
  summary: string;
  found: Array<Finding>;
  known: string | null;
  unread: string | null;
  skipped: Array<Skipped>;
  removed: boolean;
  links: Array<PageLink>;
  leadsTo: string | null;
};

type ProgressView = {
  streak: number;
  isMilestone: boolean;
  share: string;
  two: PageLink | null;
};

type Rest = {
  text: string;
  way: Array<string>;
};

type ResultView = {
  ending: Ending;
  meanings: Array<string> | null;
  title: string;
  extras: Array<string>;
  difficulty: DifficultyView | null;
  answer: Array<Rung> | null;
  retry: Retry | null;
  parLater: string | null;
  owed: Offer | null;
  name: NameView | null;
  friends: string | null;
  next: PageLink | null;
  nextIsOwn: boolean;
};

type Retry = {
  label: string;
  resumes: boolean;
};

type ReviewStep = {
  word: string;
  left: number;
  cost: number;
  kind: "closer" | "sideways" | "away";
  excused: boolean;
  praise: string | null;
  why: string | null;
  way: Array<string>;
};

type ReviewView = {
  start: string;
  target: string;
  par: number;
  summary: string;
  difficulty: DifficultyView;
  steps: Array<ReviewStep>;
  back: Array<ReviewStep>;
  rest: Rest | null;
  answer: Array<string> | null;
};

type Ruling = {
  refusal: string | null;
};

type Rung = {
  word: string;
  changed: number | null;
  matches: Array<number>;
};

type RuntimeFile = {
  url: string;
  size: number;
};

type Settings = {
  theme: string;
  layout: string;
  contrast: boolean;
  hard: boolean;
  words_only: boolean;
  bare_link: boolean;
  sound: boolean;
  vibration: boolean;
  hat: string;
};

type Side = {
  score: string | null;
  extras: Array<string>;
  rungs: Array<Rung>;
};

type SiteFacts = {
  name: string;
  storagePrefix: string;
  saveVersion: number;
  settings: Settings;
  maxBackupBytes: number;
  maxChatBytes: number;
  target: string;
  lavatory: boolean;
  language: string;
  locale: string;
  plurals: string;
  letters: Record<string, string>;
  alphabet: string;
  capitals: Record<string, string> | null;
  finalForms: Record<string, string>;
  lookAlikes: Array<[string, string]>;
  foldsAccents: boolean;
  keyboard: Array<string>;
  definedLengths: Array<number>;
  epoch: number;
  shift: number;
  turningTime: string;
  dayLength: number;
  starts: string;
  pars: Array<number>;
  rampsUp: boolean;
  hasPairs: boolean;
  words: string;
  impolite: string;
  impoliteTier: number;
  heldOut: Array<string>;
  refusals: Record<string, string>;
  example: Array<Rung>;
  modes: Array<string>;
  levels: Array<Level>;
  mascot: string;
  hats: string;
  typeface: Array<string>;
  sheetStyles: string;
  worker: string;
  runtime: Record<string, RuntimeFile>;
  lock: string;
  tables: Record<string, Table>;
};

type Skipped = {
  reason: string;
  findings: Array<Finding>;
};

type Solution = {
  ladder: Array<Rung>;
  map: MapView;
  link: string;
  notice: string | null;
};

type Spoiler = {
  warning: string;
  path: string;
};

type Standing = {
  place: number | null;
  name: string;
  own: boolean;
  played: number;
  points: string;
  note: string | null;
};

type StandingsView = {
  first: string;
  last: string;
  rule: string;
  smallPrint: string;
  rows: Array<Standing>;
  hasEarlier: boolean;
  share: string;
};

type StarsView = {
  count: number;
  text: string;
};

type StatsView = {
  played: number;
  solved: number;
  streak: number;
  bestStreak: number;
  trend: TrendView;
  rescue: Offer | null;
  today: PageLink | null;
};

type Table = {
  url: string;
  integrity: string;
};

type TableRow = {
  place: number;
  name: string;
  own: boolean;
  isSender: boolean;
  score: string;
  notes: Array<string>;
  points: number | null;
  rungs: Array<Rung> | null;
};

type Tally = {
  found: number;
  total: number;
  text: string;
};

type Totals = {
  played: number;
  solved: number;
  streak: number;
  bestStreak: number;
};

type TrendView = {
  sentence: string;
  bars: Array<number>;
  recent: number;
  caption: string;
};

type WorksheetChange = {
  form?: WorksheetForm;
  remove?: string;
  again?: number;
  clue?: [string, string];
};

type WorksheetForm = {
  text: string;
  age: number;
  title: string;
  large: boolean;
};

type WorksheetView = {
  code: string;
  form: WorksheetForm;
  words: Array<string>;
  notes: Array<string>;
  paper: PaperNode;
  unchanged: number | null;
};
