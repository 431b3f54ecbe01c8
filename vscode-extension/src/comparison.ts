// What the server's plainword.compare returns.
import type { Range } from "vscode-languageclient";

export type Side = "reference" | "rewrite";

export interface Place {
  text: string;
  uri: string | null;
  range: Range;
}

/** Offsets count code points, from the start of the passage's document. */
export interface Excerpt extends Place {
  start: { offset: number };
  end: { offset: number };
}

export interface Passage extends Place {
  offset: number;
}

export interface Difference extends Record<Side, Excerpt | null> {
  kind: string;
  serious: boolean;
  message: string;
}

export interface Line {
  status: "differs" | "check" | "linked" | "left-out";
  reason: string;
  rewrite: Excerpt | null;
  reference: Excerpt[];
  unmatched: Pick<Excerpt, "start" | "end">[];
}

export interface Comparison {
  tally: string;
  deep: boolean;
  lines: Line[];
  score: number;
  band: string;
  summary: string;
  notes: string[];
  differences: Difference[];
  passages: Record<Side, Passage>;
}
