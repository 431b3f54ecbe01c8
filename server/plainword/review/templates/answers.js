// The reviewer's ticks, notes and name: kept in the browser as she works, and saved in a copy.
const byId = (id) => document.getElementById(id);
const form = byId("reviewer");
const sheets = Array.from(document.querySelectorAll(".sheet"));
const inFile = byId("answers").textContent;
const DRAFT = `plainword ${document.documentElement.dataset.report} ${JSON.parse(inFile).saved}`;
const FIELDS = ["name", "role", "date", "due"];
const built = new Set();
let answers;
let ticks;
let isUnsaved = false;

function say(message) {
  byId("status").textContent = message;
}

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function readDraft() {
  try {
    return localStorage.getItem(DRAFT);
  } catch {
    return null;
  }
}

function keep() {
  answers.ticks = Array.from(ticks);
  try {
    localStorage.setItem(DRAFT, JSON.stringify(answers));
  } catch {
    isUnsaved = true;
    say("This browser will not keep your work if you close the file. Save a copy before you do.");
  }
  showTotals();
}

function load(json) {
  answers = JSON.parse(json);
  ticks = new Set(answers.ticks);
  answers.date ||= today();
  for (const name of FIELDS) form.elements[name].value = answers[name];
  built.forEach(showAnswers);
  showTotals();
}

function showTotals() {
  const counts = new Map();
  for (const id of ticks) counts.set(id.split("-")[0], (counts.get(id.split("-")[0]) ?? 0) + 1);
  const outOf = (done, all) => `${done.toLocaleString("en")} of ${all.toLocaleString("en")}`;
  const write = (element, text) => element && element.textContent !== text && (element.textContent = text);
  const { name, role, date, due, signed } = answers;
  let total = 0;
  for (const sheet of sheets) {
    const share = outOf(counts.get(sheet.id) ?? 0, Number(sheet.dataset.toTick));
    total += Number(sheet.dataset.toTick);
    write(byId(`${sheet.id}-ticked`), share);
    if (!built.has(sheet)) continue;
    write(sheet.querySelector(".progress"), `${share} ticked`);
    write(sheet.querySelector(".signer"), signed ? `Signed by ${name} on ${date}` : "Not signed");
  }
  const tally = `${outOf(ticks.size, total)} ticked`;
  const rest = ticks.size < total ? `; ${(total - ticks.size).toLocaleString("en")} not ticked` : "";
  write(byId("tally"), tally);
  write(byId("signature"), signed
    ? `Signed by ${name}, ${role}, on ${date}. ${tally}${rest}.${due && ` Next review due ${due}.`}`
    : `Not signed. ${tally}.`);
  document.body.classList.toggle("signed", signed);
  document.body.classList.toggle("complete", ticks.size === total);
  for (const field of FIELDS) {
    form.elements[field].readOnly = signed;
    form.elements[field].parentElement.hidden = signed && !answers[field];
  }
  byId("sign-and-save").hidden = byId("save").hidden = signed;
  byId("amend").hidden = byId("save-again").hidden = !signed;
  byId("discard").hidden = byId("draft").hidden = readDraft() === null && !isUnsaved;
}

// A long report holds its pages as text, and only then are the controls added.
function build(sheet) {
  if (built.has(sheet)) return;
  const packed = sheet.querySelector(":scope > noscript");
  if (packed) sheet.innerHTML = packed.textContent;
  for (const cell of sheet.querySelectorAll("[data-tick]:empty")) {
    cell.append(byId("answer").content.cloneNode(true));
    const words = cell.parentElement.querySelector(cell.dataset.tick.includes("-s") ? ".theirs" : ".own");
    const about = Array.from(words.querySelector("p:not(.lead)").textContent.trim()).slice(0, 60).join("");
    cell.querySelector("input").ariaLabel = `Tick: ${about}`;
    cell.querySelector("button").ariaLabel = `Add note: ${about}`;
    cell.dataset.about = `Note on: ${about}`;
  }
  built.add(sheet);
  showAnswers(sheet);
}

function noteBox(id, about) {
  let holder = document.querySelector(`[data-note="${id}"]`);
  if (!holder) {
    const row = document.createElement("tr");
    row.id = `${id}-note`;
    row.className = "note";
    holder = row.insertCell();
    holder.colSpan = byId(id).cells.length;
    holder.dataset.note = id;
    byId(id).after(row);
  }
  if (!holder.querySelector("textarea")) {
    holder.append(byId("note").content.cloneNode(true));
    holder.querySelector("textarea").ariaLabel = about;
  }
  return holder.querySelector("textarea");
}

function showNote(id, about) {
  const box = noteBox(id, about);
  box.value = box.nextElementSibling.textContent = answers.notes[id] ?? "";
}

// Attributes are set, and not only properties, so that a saved copy shows them with no script.
function showAnswers(sheet) {
  for (const cell of sheet.querySelectorAll("[data-tick]")) {
    const { tick: id, about } = cell.dataset;
    const box = cell.querySelector("input");
    box.defaultChecked = box.checked = ticks.has(id);
    box.disabled = answers.signed;
    if (answers.notes[id]) showNote(id, about);
    else byId(`${id}-note`)?.remove();
  }
  showNote(`${sheet.id}-page`, "Notes on this page");
}

function sheetsWithAnswers() {
  const ids = [...ticks, ...Object.keys(answers.notes)];
  return new Set(ids.map((id) => byId(id.split("-")[0])).filter(Boolean));
}

function copyOfThisFile() {
  sheetsWithAnswers().forEach(build);
  built.forEach(showAnswers);
  showTotals();
  const copy = document.documentElement.cloneNode(true);
  const inCopy = (selector) => copy.querySelectorAll(selector);
  const saved = { ...answers, saved: new Date().toISOString() };
  inCopy("#answers")[0].textContent = JSON.stringify(saved).replaceAll("<", "\\u003c");
  for (const name of FIELDS) inCopy(`#reviewer [name=${name}]`)[0].setAttribute("value", answers[name]);
  inCopy("#status, #help").forEach((each) => each.replaceChildren());
  inCopy("#help, #discard, #draft").forEach((each) => (each.hidden = true));
  inCopy("#overview").forEach((each) => (each.hidden = false));
  inCopy(".set .sheet").forEach((each) => each.setAttribute("hidden", "until-found"));
  inCopy(".reached").forEach((each) => each.classList.remove("reached"));
  // An editor's preview and a browser's extensions add these.
  for (const each of [copy, ...inCopy("[style]")]) each.removeAttribute("style");
  return `<!DOCTYPE html>\n${copy.outerHTML}\n`;
}

function save() {
  for (const name of FIELDS) answers[name] = form.elements[name].value.trim();
  if (JSON.stringify(answers) !== JSON.stringify(JSON.parse(inFile))) keep();
  const subject = sheets.length === 1 ? sheets[0].querySelector("h2").textContent : "report";
  const stem = subject.split("/").pop().replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}]+/gu, "-") || "report";
  const link = document.createElement("a");
  link.download = `${stem}-${answers.signed ? "signed" : "unsigned"}-${answers.date || today()}.html`;
  link.href = URL.createObjectURL(new Blob([copyOfThisFile()], { type: "text/html" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  isUnsaved = false;
  say(`Your browser was given ${link.download}. Look for it among your downloads: that file is the record.`);
}

document.addEventListener("needed", ({ detail: needed }) => {
  needed.forEach(build);
  showTotals();
});
document.addEventListener("input", ({ target }) => {
  const { tick, note } = target.closest("[data-tick], [data-note]")?.dataset ?? {};
  if (tick) ticks[target.checked ? "add" : "delete"](tick);
  else if (note) answers.notes[note] = target.nextElementSibling.textContent = target.value;
  else if (target.form === form) answers[target.name] = target.value;
  else return;
  if (note && !target.value.trim()) delete answers.notes[note];
  keep();
});
document.addEventListener("click", ({ target }) => {
  if (!target.matches(".add-note")) return;
  const { tick, about } = target.closest("[data-tick]").dataset;
  noteBox(tick, about).focus();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  for (const name of FIELDS) form.elements[name].value = form.elements[name].value.trim();
  if (answers.signed || !form.reportValidity()) return;
  answers.signed = true;
  save();
  byId("amend").focus();
});
byId("save").addEventListener("click", save);
byId("save-again").addEventListener("click", save);
byId("amend").addEventListener("click", () => {
  load(JSON.stringify({ ...answers, signed: false, date: "" }));
  keep();
  say("The review is open again, and is not signed. The copy that you saved is unchanged.");
  form.elements.name.focus();
});
byId("discard").addEventListener("click", () => {
  if (!confirm("Discard every tick, note and name that this file does not hold? A copy that you saved is kept.")) return;
  if (readDraft() !== null) localStorage.removeItem(DRAFT);
  isUnsaved = false;
  load(inFile);
  say("Your changes were discarded.");
});
// The same file may be open in another tab.
addEventListener("storage", ({ key, newValue }) => key === DRAFT && load(newValue ?? inFile));
addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());

load(readDraft() ?? inFile);
// A saved copy comes with the pages that were built when it was saved.
for (const sheet of sheets) if (sheet.querySelector("[data-tick] input")) build(sheet);
showTotals();
