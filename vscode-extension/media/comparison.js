const editor = acquireVsCodeApi();
const page = document.querySelector("main");
let shown = {};

// An edit leaves the writer where she was. A new comparison starts at the top of its list.
window.addEventListener("message", ({ data }) => {
  const isNew = data.asked !== shown.asked;
  const wasOpen = page.querySelector("details")?.open;
  shown = data;
  page.innerHTML = data.html;
  if (isNew) window.scrollTo(0, 0);
  else if (wasOpen) page.querySelector("details")?.setAttribute("open", "");
});

document.addEventListener("click", ({ target }) => {
  const tell = (what) => editor.postMessage({ type: "click", drawing: shown.drawing, ...what });
  if (target.closest("[data-set-up]")) editor.postMessage({ type: "setUp" });
  const line = target.closest("[data-line]");
  if (line) tell({ line: Number(line.dataset.line) });
  const clicked = target.closest("[data-number]");
  if (!clicked) {
    return;
  }
  const { number, side } = clicked.dataset;
  for (const element of document.querySelectorAll("[data-number]")) {
    element.classList.toggle("chosen", element.dataset.number === number);
  }
  tell({ number: Number(number), side });
});

editor.postMessage({ type: "ready" });
