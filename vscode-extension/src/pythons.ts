// Finds a Python that is new enough, by running each one that there may be.
import * as fs from "node:fs/promises";
import * as path from "node:path";
import { run } from "./programs";

export interface Python {
  /** The program itself, and not a shim or a launcher that led to it. */
  executable: string;
  hasPip: boolean;
  isFromStore: boolean;
}

const IS_WINDOWS = process.platform === "win32";
const NAME = IS_WINDOWS ? /^(python(3(\.\d+)?)?|py)\.(exe|bat|cmd)$/i : /^python(3(\.\d+)?)?$/;
const TIMEOUT_MS = 20_000;
// On standard input, since shims mangle the signs in an argument.
const QUESTION = `import importlib.util, json, sys
if sys.version_info >= (3, 11):
    print(json.dumps({
        "executable": sys.executable,
        "hasPip": bool(importlib.util.find_spec("ensurepip")),
        "isFromStore": "PythonSoftwareFoundation.Python." in sys.base_prefix,
    }))
`;

/** The first that can install packages; failing that, the first that is new enough. */
export async function findPython(mayRun: (file: string) => boolean): Promise<Python | undefined> {
  let withoutPip: Python | undefined;
  for await (const command of candidates(mayRun)) {
    const answer = /\{"executable".*\}/.exec(await outputOf(command, ["-I", "-"], QUESTION));
    const python = answer && (JSON.parse(answer[0]) as Python);
    if (python?.hasPip) return python;
    withoutPip ??= python ?? undefined;
  }
  return withoutPip;
}

async function* candidates(mayRun: (file: string) => boolean): AsyncGenerator<string> {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((each) => each.replaceAll('"', ""));
  const folders = [...onPath, ...(await usualFolders())].filter((each) => path.isAbsolute(each));
  for (const folder of new Set(folders)) {
    // A Store Python is an alias that `stat` refuses, but its folder lists it.
    for (const name of (await namesIn(folder)).filter((each) => NAME.test(each))) {
      const file = path.join(folder, name);
      if (!mayRun(file)) continue;
      yield file;
      if (/^py\./i.test(name)) {
        // The launcher's default may be old, and it knows of Pythons that are not on PATH.
        const listed = (await outputOf(file, ["-0p"])).match(/[a-z]:\\.*\.exe/gi) ?? [];
        yield* listed.filter(mayRun);
      }
    }
  }
}

/** Installers leave these off PATH, or VS Code was started before they were added. */
async function usualFolders(): Promise<string[]> {
  if (process.platform === "darwin") {
    const framework = "/Library/Frameworks/Python.framework/Versions/Current/bin";
    return ["/opt/homebrew/bin", "/usr/local/bin", framework];
  }
  const local = process.env.LOCALAPPDATA;
  if (!IS_WINDOWS || !local) return [];
  const programs = path.join(local, "Programs", "Python");
  return [
    path.join(local, "Microsoft", "WindowsApps"),
    path.join(local, "Python", "bin"),
    ...(await namesIn(programs)).map((name) => path.join(programs, name)),
  ];
}

async function namesIn(folder: string): Promise<string[]> {
  const names = await fs.readdir(folder).catch((): string[] => []);
  // The folder's own choice first: `python3` before `python3.12`.
  return names.sort((one, other) => one.length - other.length || other.localeCompare(one));
}

async function outputOf(command: string, args: string[], input?: string): Promise<string> {
  // Else python.org's install manager would download a Python, unasked.
  const env = { ...process.env, PYTHON_MANAGER_AUTOMATIC_INSTALL: "false" };
  return run({ command, args }, { input, env, timeout: TIMEOUT_MS }).then(String, () => "");
}
