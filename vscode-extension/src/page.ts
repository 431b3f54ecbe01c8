// A comparison as HTML. All that the writer typed goes through `escaped`.
import type { Comparison, Difference, Excerpt, Line, Side } from "./comparison";

const TITLES = { reference: "Reference", rewrite: "Rewrite" };

export function emptyPage(media: string, origin: string): string {
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src ${origin}; script-src ${origin}">
    <link rel="stylesheet" href="${media}/comparison.css"><title>Comparison</title></head>
    <body><main></main><script src="${media}/comparison.js"></script></body></html>`;
}

export function comparisonHtml(comparison: Comparison, name: (side: Side) => string): string {
  const { score, band, tally, notes, differences, lines, deep } = comparison;
  const isCompared = band !== "not compared";
  const numbered = lines.map((line, index) => ({ line, index }));
  const rows = (...statuses: Line["status"][]) =>
    numbered.filter(({ line }) => statuses.includes(line.status)).map(row).join("");
  const [toCheck, others] = [rows("check"), rows("differs", "linked", "left-out")];
  const passage = (side: Side) => `<section>
    <h2>${TITLES[side]} <small>${escaped(name(side))}</small></h2>
    <div class="passage">${marked(comparison, side)}</div></section>`;
  return `<h1>${isCompared ? escaped(tally) : "Not compared"}</h1>
    <p>${escaped([...notes, "A person must still check the meaning."].join(" "))}</p>
    <ol>${differences.map(item).join("")}</ol>
    ${toCheck && `<h2>Lines to check</h2><ol>${toCheck}</ol>`}
    ${others && `<details><summary>The other lines</summary><ol>${others}</ol></details>`}
    <div class="passages">${passage("reference")}${passage("rewrite")}</div>
    <p class="score">${isCompared ? `Similarity ${score.toFixed(2)} out of 4: ${escaped(band)}.` : ""}
      ${deep ? "" : '<a href="#" data-set-up>Set up a second reader</a> to catch more.'}</p>`;
}

function item(difference: Difference, index: number): string {
  const { kind, serious, message } = difference;
  return `<li><button class="${serious ? "serious" : "other"}"
    data-number="${index + 1}"><span class="number">${index + 1}</span>
    <span><b>${serious ? "Serious: " : ""}${escaped(kind)}.</b> ${escaped(message)}</span>
    </button></li>`;
}

function row({ line, index }: { line: Line; index: number }): string {
  const { status, reason, rewrite, reference, unmatched } = line;
  const sources = reference.map((source) => pickedOut(source, rewrite ? [] : unmatched));
  return `<li><button class="line ${status}" data-line="${index}">
    <span>${rewrite ? pickedOut(rewrite, unmatched) : "<i>Not in the rewrite</i>"}</span>
    <span>${sources.join("<br>") || "<i>No source</i>"}</span>
    <small><b>${status}:</b> ${escaped(reason)}</small></button></li>`;
}

/** With the words that have no counterpart underlined. */
function pickedOut({ text, start }: Excerpt, words: Line["unmatched"]): string {
  const characters = Array.from(text);
  const part = (from: number, to?: number) => escaped(characters.slice(from, to).join(""));
  let [html, done] = ["", 0];
  for (const word of words) {
    const [from, to] = [word.start.offset - start.offset, word.end.offset - start.offset];
    if (from >= done) [html, done] = [`${html}${part(done, from)}<u>${part(from, to)}</u>`, to];
  }
  return html + part(done);
}

/** What is lost is marked where it was, and what is added where it is. Marks may overlap. */
function marked({ passages, differences }: Comparison, side: Side): string {
  const { text, offset } = passages[side];
  const characters = Array.from(text);
  const clamped = (at: number) => Math.min(Math.max(at - offset, 0), characters.length);
  const marks = differences.flatMap((difference, index) => {
    const { [side]: excerpt, kind, serious } = difference;
    if (!excerpt || kind === (side === "rewrite" ? "omission" : "addition")) {
      return [];
    }
    const [start, end] = [clamped(excerpt.start.offset), clamped(excerpt.end.offset)];
    return [{ number: index + 1, serious, start, end }];
  });
  const ends = marks.flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...ends, characters.length])].sort((one, other) => one - other);
  const pieces = cuts.slice(1).map((stop, index) => {
    const from = cuts[index] ?? 0;
    const piece = escaped(characters.slice(from, stop).join(""));
    const here = marks.filter(({ start, end }) => start <= from && stop <= end);
    const numbers = here.filter(({ end }) => end === stop).map(({ number }) => number);
    return here[0]
      ? `<mark class="${here[0].serious ? "serious" : "other"}" data-number="${here[0].number}"
          data-side="${side}">${piece}</mark>${numbers.length ? `<sup>${numbers.join()}</sup>` : ""}`
      : piece;
  });
  return pieces.join("");
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
