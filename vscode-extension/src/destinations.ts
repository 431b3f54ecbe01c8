// Where in the rewrite a difference or a line leads.
import type { Comparison, Difference, Excerpt, Line, Place } from "./comparison";

/** With an `edge`, a cursor goes there and nothing is selected, so typing replaces nothing. */
export interface Destination {
  place: Place;
  edge?: "start" | "end";
}

export function ofDifference(comparison: Comparison, difference: Difference): Destination {
  const { kind, rewrite, reference } = difference;
  const { lines } = comparison;
  const own = lines.find((line) => rewrite && line.rewrite && holds(line.rewrite, rewrite));
  const isLost = lines.some((line) => !line.rewrite && line.reference.some((s) => reference && holds(s, reference)));
  const isFromOwn = own?.reference.some((source) => reference && holds(source, reference));
  // A lost sentence may be set against a neighbour that has a source of its own.
  if (!rewrite || (isLost && own?.reference.length && !isFromOwn)) return gapFor(comparison, reference);
  // A whole sentence, less its stop, stands for a part that it lacks.
  const isWhole = own?.rewrite && rewrite.text.length >= own.rewrite.text.length - 1;
  const lacks = kind === "omission" || (isWhole && ["condition", "detail"].includes(kind));
  return { place: rewrite, edge: lacks ? "end" : undefined };
}

function holds(sentence: Excerpt, part: Excerpt): boolean {
  return sentence.start.offset <= part.start.offset && part.start.offset < sentence.end.offset;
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
