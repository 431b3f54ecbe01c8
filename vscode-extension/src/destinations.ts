// Where in the rewrite a difference or a line leads.
import type { Comparison, Difference, Excerpt, Line, Place } from "./comparison";

/** With an `edge`, a cursor goes there and nothing is selected, so typing replaces nothing. */
export interface Destination {
  place: Place;
  edge?: "start" | "end";
}

export function ofDifference(comparison: Comparison, difference: Difference): Destination {
  const { kind, rewrite, reference } = difference;
  if (!rewrite) return gapFor(comparison, reference);
  return { place: rewrite, edge: kind === "omission" ? "end" : undefined };
}

export function ofLine(comparison: Comparison, { rewrite, reference }: Line): Destination {
  return rewrite ? { place: rewrite } : gapFor(comparison, reference[0] ?? null);
}

/** Beside the rewrite of the lost sentence's neighbour in the reference. */
function gapFor({ lines, passages }: Comparison, lost: Excerpt | null): Destination {
  const kept = lines
    .flatMap(({ rewrite, reference }) => (rewrite ? reference.map((source) => ({ source, rewrite })) : []))
    .sort((one, other) => one.source.start.offset - other.source.start.offset);
  const at = lost?.start.offset ?? -1;
  const before = kept.filter(({ source }) => source.start.offset <= at).pop();
  const after = kept.find(({ source }) => source.start.offset > at);
  // A sentence that opened a paragraph belongs with that paragraph, and not with the one above.
  const isApartFromBefore = !before || before.source.range.end.line !== lost?.range.start.line;
  const isWithAfter = after?.source.range.start.line === lost?.range.end.line;
  if (after && (!before || (isApartFromBefore && isWithAfter))) {
    return { place: after.rewrite, edge: "start" };
  }
  return before ? { place: before.rewrite, edge: "end" } : { place: passages.rewrite, edge: "start" };
}
