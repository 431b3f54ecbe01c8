// Shows the list of pages or one page, and follows the links between their parts.
const overview = document.getElementById("overview");
const sheets = document.querySelectorAll(".sheet");
let open = overview ? null : sheets[0];
let listScroll = null;
let reached = null;

function build(...needed) {
  document.dispatchEvent(new CustomEvent("needed", { detail: needed }));
}

function turnTo(sheet) {
  if (!overview || sheet === open) return;
  if (open) open.setAttribute("hidden", "until-found");
  else listScroll = { page: scrollY, list: overview.querySelector(".list").scrollTop };
  open = sheet;
  overview.hidden = Boolean(sheet);
  if (sheet) {
    build(sheet);
    sheet.hidden = false;
  }
}

function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function returnToList(sheet) {
  turnTo(null);
  const link = document.getElementById(`${sheet.id}-row`);
  if (listScroll) {
    overview.querySelector(".list").scrollTop = listScroll.list;
    scrollTo(0, listScroll.page);
  }
  link.scrollIntoView({ block: "nearest" });
  focusOn(link);
}

function go(id) {
  // Every id in a page starts with that of its sheet, which may not have been built yet.
  const [first, rest] = id.split("-");
  const found = document.getElementById(first);
  const sheet = found?.matches(".sheet") ? found : null;
  if (overview && (sheet ? rest === "row" : !id && open)) return returnToList(sheet ?? open);
  if (sheet) turnTo(sheet);
  const target = document.getElementById(id);
  if (!target) return;
  target.closest("details")?.setAttribute("open", "");
  const isPart = target.matches(".sheet, section, .findings, h4");
  target.scrollIntoView({ block: isPart ? "start" : "center" });
  reached?.classList.remove("reached");
  reached = isPart ? null : target;
  reached?.classList.add("reached");
  focusOn(target === sheet ? sheet.querySelector("h2") : target);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // Back then leads to the link that she came from.
  if (link.closest(".sheet")) history.replaceState({ from: linksOf(open).indexOf(link) }, "");
  if (link.hash !== location.hash) history.pushState(null, "", link.hash);
  go(link.hash.slice(1));
});

function linksOf(sheet) {
  return Array.from(sheet.querySelectorAll("a"));
}

addEventListener("popstate", ({ state }) => {
  go(location.hash.slice(1));
  const link = state && open && linksOf(open)[state.from];
  if (!link || link.closest(".page-bar")) return;
  link.scrollIntoView({ block: "center" });
  focusOn(link);
});
// The browser's own search found words in a page that is not open.
document.addEventListener("beforematch", ({ target }) => target.matches(".sheet") && turnTo(target), true);

// From the list, the whole report is printed; from a page, that page.
addEventListener("beforeprint", () => open || build(...sheets));

history.scrollRestoration = "manual";
if (open) build(open);
go(location.hash.slice(1));
