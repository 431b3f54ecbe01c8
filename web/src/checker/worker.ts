// Runs Python. The page hands it every file, so it fetches nothing.

import { parseTarGzip } from "nanotar";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import type { PyBuffer } from "pyodide/ffi";
import type { Answer, Bytes, Request } from "./protocol";

type Responder = (name: string, given: string, data?: Uint8Array) => string | PyBuffer;

type Disk = {
  mkdirTree(path: string): void;
  writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
};

const LIBRARIES = "/lib/python3.14/site-packages";
const TOO_OLD =
  "This browser is too old to run the checker. Open this page in a recent Chrome, Edge or Firefox.";

const RESPONDER = `
from plainword.browser.requests import Responder
responder = Responder("/team")
lambda name, given, data: responder.answer(name, given, data and data.to_bytes())
`;

let python: PyodideAPI;
let responder: Responder | undefined;

async function start(runtime: Blob, lockName: string): Promise<Answer> {
  // The page learns that this worker has died when the lock comes free.
  if ("locks" in navigator)
    await new Promise(
      (held) => void navigator.locks.request(lockName, () => new Promise(() => held(null))),
    );
  const files = new Map(
    (await parseTarGzip(await runtime.arrayBuffer())).map((file) => [
      `/${file.name}`,
      file.data as Bytes,
    ]),
  );
  if (!WebAssembly.validate(files.get("/pyodide.asm.wasm") ?? new Uint8Array()))
    return { error: TOO_OLD };
  // Pyodide takes its two files only by fetching them.
  const headers = { "Content-Type": "application/wasm" };
  const ordinaryFetch = fetch;
  self.fetch = (address) =>
    Promise.resolve(new Response(files.get((address as URL).pathname), { headers }));
  python = await loadPyodide({
    indexURL: `${location.origin}/`,
    packageBaseUrl: `${location.origin}/`,
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    createPyodideModule,
    // A traceback may quote the writer's text, which no log should hold.
    stdout: () => undefined,
    stderr: () => undefined,
  });
  self.fetch = ordinaryFetch;
  return { result: null };
}

async function unpack(pack: Blob): Promise<Answer> {
  const disk = python.FS as Disk;
  for (const { name, data } of await parseTarGzip(await pack.arrayBuffer())) {
    const path = `${LIBRARIES}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, data ?? new Uint8Array(), { canOwn: true });
  }
  python.runPython("import importlib; importlib.invalidate_caches()");
  return { result: null };
}

async function answer({ name, given, data }: Request): Promise<Answer> {
  if (name === "start") return start(data, (JSON.parse(given) as { lock: string }).lock);
  if (name === "unpack") return unpack(data);
  responder ??= python.runPython(RESPONDER) as Responder;
  const reply = responder(
    name,
    given,
    data.size ? new Uint8Array(await data.arrayBuffer()) : undefined,
  );
  if (typeof reply === "string") return JSON.parse(reply) as Answer;
  const bytes = reply.toJs() as Bytes;
  reply.destroy();
  return { result: bytes };
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  answer(data).then(
    (reply) => self.postMessage(reply),
    (error: unknown) => {
      // Where Python was, but not the message, which may quote the text.
      console.error("The checker stopped.", String(error).match(/^ {2}File .*/gm) ?? "");
      self.postMessage({ crash: true });
    },
  );
};
