const editor = acquireVsCodeApi();

document.addEventListener("click", (event) => {
  const line = event.target.closest("[data-line]");
  if (line || event.target.closest("[data-set-up]")) {
    editor.postMessage(line ? { line: Number(line.dataset.line) } : { setUp: true });
  }
  const clicked = event.target.closest("[data-number]");
  if (!clicked) {
    return;
  }
  const { number, side } = clicked.dataset;
  for (const element of document.querySelectorAll("[data-number]")) {
    element.classList.toggle("chosen", element.dataset.number === number);
  }
  // The clipboard and a commit have no editor to go to.
  document.querySelector(`mark.chosen[data-side="${side}"]`)?.scrollIntoView({ block: "nearest" });
  editor.postMessage({ number: Number(number), side });
});
