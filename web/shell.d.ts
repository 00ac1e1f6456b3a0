// The shell's own types. What the build and the core hand to it is in types.d.ts.

/** Declared by the facts script, which runs before the page's modules. */
declare const SITE: SiteFacts;

type RuntimeFiles = SiteFacts["runtime"];
type WorkerMessage =
  | { kind: "progress"; fraction: number }
  | { kind: "ready" }
  | { kind: "reply"; text: string }
  | { kind: "crashed" }
  | { kind: "failed"; cause: "connection" | "missing" | "memory"; url?: string };

type End = keyof BoardView["hints"];
/** An address as the shell holds it, with nothing left to a default. */
type BoardAddress = Required<Address>;
type Child = import("preact").ComponentChildren;
type FieldEvent = Event & { currentTarget: HTMLInputElement };
type Sheet = { title: string; body: Child[] };
