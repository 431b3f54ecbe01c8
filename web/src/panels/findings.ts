// The figures and the lists beside the text.

import type { Checked, Mark } from "../checker/protocol";
import { button, byId, element, refill } from "../dom";

export const FOREIGN = "This is not in English, so it is not checked.";

const TITLES: Record<Mark["kind"], string> = {
  risk: "Could mislead",
  term: "Terms to deal with",
  style: "Style",
};
const MOST_LISTED = 300;

let listed = "";

/** Marks that are the same in all but place are listed as one. */
export function groupOf({ code, term, kind, label }: Mark): string {
  return `${code} ${kind === "term" ? term : label}`;
}

/** With no result, nothing is shown that could pass for one. `visit` leads to a group's next place. */
export function showFindings(
  checked: Checked | undefined,
  unread: string[],
  visit: (group: string) => void,
): void {
  showFigures(checked);
  const groups = new Map<string, Mark & { uses: number }>();
  for (const mark of checked?.marks ?? []) {
    const own = groups.get(groupOf(mark)) ?? { ...mark, from: 0, to: 0, uses: 0 };
    groups.set(groupOf(mark), { ...own, uses: own.uses + 1 });
  }
  const foreign = checked?.foreign.length ?? 0;
  // Most keystrokes change nothing here.
  const now = JSON.stringify([[...groups], unread, foreign, Boolean(checked?.words)]);
  if (now === listed) return;
  listed = now;

  const entry = (group: string, kind: string, label: string, uses: number) => {
    const count = uses > 1 && element("span", { className: "uses" }, ` ×${uses}`);
    return element(
      "li",
      {},
      button(`entry ${kind}-entry`, () => visit(group), label, count),
    );
  };
  const sections = Object.entries(TITLES).map(([kind, title]) => {
    const own = [...groups].filter(([, mark]) => mark.kind === kind);
    const items = own
      .slice(0, MOST_LISTED)
      .map(([group, mark]) => entry(group, kind, mark.label, mark.uses));
    if (own.length > MOST_LISTED)
      items.push(element("li", { className: "hint" }, `and ${own.length - MOST_LISTED} more`));
    if (own.length) return section(title, `${kind}-list`, items, own.length);
    return (
      kind === "term" &&
      Boolean(checked?.words) &&
      element("p", { className: "none" }, "No terms are marked.")
    );
  });
  const gaps = unread.map((cause) => element("li", { className: "hint" }, cause));
  if (foreign)
    gaps.unshift(entry(FOREIGN, "foreign", "Text that is not in English is not checked.", foreign));
  refill(
    byId("findings"),
    gaps.length > 0 && section("Not checked or not shown", "unread-list", gaps),
    ...sections,
  );
}

function section(
  title: string,
  className: string,
  items: HTMLElement[],
  count?: number,
): HTMLElement {
  const heading = element(
    "h2",
    {},
    title,
    count !== undefined && element("span", { className: "count" }, ` ${count}`),
  );
  return element("div", {}, heading, element("ul", { className }, ...items));
}

function showFigures(checked: Checked | undefined): void {
  byId("grade").textContent = checked?.grade?.toFixed(1) ?? "–";
  byId("share").textContent = checked?.words ? `${checked.share.toFixed(1)}%` : "–";
  byId("count").textContent = checked?.words.toLocaleString("en") ?? "–";
  const caveat =
    checked?.words && checked.isShort ? " With so few sentences it is only rough." : "";
  byId("grade-note").textContent =
    `The grade is a US school year (Flesch–Kincaid). Lower is easier.${caveat}`;
}
