// Packs the client and the server's wheel into plainword.vsix, or into the file that is named.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import process from "node:process";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import { licence, notices } from "./notices.mjs";

fs.rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outdir: "dist",
  bundle: true,
  platform: "node",
  external: ["vscode"],
  metafile: true,
});
const python = process.platform === "win32" ? "python" : "python3";
const wheel = ["-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", "dist", ".."];
execFileSync(python, wheel, { stdio: "inherit" });
fs.writeFileSync("LICENSE", licence());
fs.writeFileSync("dist/NOTICES.md", notices(Object.keys(metafile.inputs)));

// An installed extension's page shows only images from the web. The walkthrough has these.
const readme = fs.readFileSync("README.md", "utf8").replace(/^!\[.*\n\n/gm, "");
fs.writeFileSync("dist/README.md", readme);

await createVSIX({
  packagePath: process.argv[2] ?? "plainword.vsix",
  readmePath: "dist/README.md",
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
