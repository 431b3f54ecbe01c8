// The licence and the notices of all that the packed extension holds.
import fs from "node:fs";
import path from "node:path";

const read = (file) => fs.readFileSync(file, "utf8").replaceAll("\r\n", "\n").trim();

const SUMMARY = `The extension's code and the checker's code are under the MIT licence, below.

The checker's models, in the wheel in dist/, are not. Most are under CC BY-SA 4.0
(https://creativecommons.org/licenses/by-sa/4.0/), and one is under CC BY 4.0
(https://creativecommons.org/licenses/by/4.0/).

dist/NOTICES.md gives each model's licence and credits, and the licences of the
npm packages that are bundled in dist/extension.js.`;

export function licence() {
  return `${SUMMARY}\n\n${read("../LICENSE")}\n`;
}

/** `inputs` are the files that went into the bundle. */
export function notices(inputs) {
  const folders = inputs.map((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]);
  const packages = new Set(folders.filter(Boolean).map(noticeOf).sort());
  const models = read("../models/README.md");
  return `${[
    "# What the extension bundles",
    "The Python packages that the checker needs are not bundled: pip fetches them, each with its licence.",
    "# Models, in the wheel",
    part(models, /^\| File \|.*?(?=\n\n)/ms),
    part(models, /^## Credits.*/ms),
    read("../models/NOTICES.md"),
    "# npm packages, in extension.js",
    ...packages,
  ].join("\n\n")}\n`;
}

function part(text, pattern) {
  const found = pattern.exec(text);
  if (!found) throw new Error(`models/README.md has nothing that matches ${pattern}`);
  // The files that it links to are not in the extension.
  return found[0].replace(/\[([^\]]*)\]\((?!https:)[^)]*\)/g, "$1");
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(read(path.join(folder, "package.json")));
  const files = fs.readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice|thirdpartynotices)/i.test(file));
  if (!files.length) throw new Error(`${name} has no licence file to pass on`);
  const texts = files.map((file) => read(path.join(folder, file)).replace(/^(?=.)/gm, "    "));
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}
