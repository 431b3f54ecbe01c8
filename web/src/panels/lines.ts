// The lines of a comparison, beside the text.

import type { Compared, Line, Quote } from "../checker/protocol";
import { button, byId, element, refill } from "../dom";

const TITLES = { differs: "Differs", check: "To check", "left-out": "Left out" };

/** With no result, `status` says why. `visit` leads to the line with that number. */
export function showLines(
  status: string,
  compared?: Compared,
  visit: (line: number) => void = () => undefined,
): void {
  const lines = [...(compared?.lines ?? []).entries()];
  const differ = lines.filter(([, line]) => line.status === "differs").length;
  const badge = byId("lines-badge");
  badge.hidden = !differ;
  badge.replaceChildren(
    String(differ),
    element("span", { className: "aside" }, differ === 1 ? " line differs" : " lines differ"),
  );
  if (byId("tally").textContent !== status) byId("tally").textContent = status;
  byId("tally").className = compared ? "result" : "";

  const sections = Object.entries(TITLES).map(([kind, title]) => {
    const own = lines.filter(([, line]) => line.status === kind);
    const heading = element(
      "h2",
      {},
      title,
      element("span", { className: "count" }, ` ${own.length}`),
    );
    const items = own.map(([number, line]) =>
      element(
        "li",
        {},
        entry(line, () => visit(number)),
      ),
    );
    return own.length > 0 && element("div", {}, heading, element("ul", {}, ...items));
  });
  refill(
    byId("line-list"),
    ...(compared?.notes ?? []).map((note) => element("p", {}, note)),
    ...sections,
  );
}

function entry({ status, reason, rewrite, source }: Line, visit: () => void): HTMLElement {
  const quoted = (side: string, quotes: Quote[]) =>
    quotes.length > 0 &&
    element(
      "span",
      { className: "quote" },
      element("i", {}, ` ${side} `),
      quotes.map(({ text }) => text).join(" … "),
    );
  return button(
    `entry ${status}-entry`,
    visit,
    element("b", {}, reason),
    quoted("Yours", rewrite),
    quoted("Source", source),
  );
}
