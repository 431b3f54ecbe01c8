// What passes between the page and `plainword/browser/requests.py`. Places are ProseMirror's positions.

export type Pack =
  "runtime" | "package" | "libraries" | "models" | "pomona" | "pdf" | "comparison" | "index";

/** A ProseMirror document as JSON. */
export type Doc = Record<string, unknown>;
export type Named = { name: string; doc: Doc };
export type Span = { from: number; to: number };

export type Options = { level: string; style: string; dialect: string };
/** Only what the writer has chosen; the team's settings give the rest. */
export type Choices = Partial<Options> & { allow: string[] };

export type Mark = Span & {
  code: string;
  kind: "term" | "risk" | "style";
  term: string;
  label: string;
};
export type Checked = {
  marks: Mark[];
  foreign: [number, number][];
  words: number;
  share: number;
  grade: number | null;
  isShort: boolean;
};

export type Fix = {
  kind: "replace" | "explain" | "every";
  text: string;
  note: string;
  edits: [from: number, to: number, text: string][];
};
export type Help = {
  title: string | null;
  paragraphs: string[];
  fixes: Fix[];
  allow: string | null;
};

export type Quote = Span & { text: string };
export type Line = {
  status: "differs" | "check" | "linked" | "left-out";
  reason: string;
  rewrite: Quote[];
  source: Quote[];
};
export type Compared = {
  tally: string;
  notes: string[];
  lines: Line[];
  /** The words of each serious difference, with its message as their `text`. */
  words: { rewrite: Quote[]; source: Quote[] };
};

export type Bytes = Uint8Array<ArrayBuffer>;

/** For each request, what it is given and what it returns. */
export type Requests = {
  start: [{ lock: string }, null];
  unpack: [object, null];
  addTeamFile: [{ name: string }, null];
  wantedFiles: [object, { glossary: string; model?: string; index?: string }];
  settle: [object, Options & { faults: string[] }];
  check: [{ choices: Choices; doc: Doc }, Checked];
  card: [{ choices: Choices; doc: Doc; code: string; position: number }, Help | null];
  open: [{ choices: Choices; name: string; mostCharacters: number }, Doc];
  compare: [{ choices: Choices; docs: [rewrite: Doc, source: Doc] }, Compared];
  report: [{ choices: Choices; draft: Named; source: Named | null }, Bytes];
  annotate: [{ choices: Choices; name: string; source: Named | null }, Bytes];
};

export type Request = { name: keyof Requests; given: string; data: Blob };
/** An `error` is for the writer. After a `crash` the worker is of no more use. */
export type Answer = { result: unknown } | { error: string } | { crash: true };

/** Its message is fit to show to the writer. */
export class Refusal extends Error {}
