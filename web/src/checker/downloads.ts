import { type Pack, Refusal } from "./protocol";

type Progress = (share: number) => void;

const FAILED =
  "Part of the checker could not be loaded. Check your connection and reload this page; your draft will be kept.";

/** Starts to fetch them all at once. `progress` is told how much of the whole has come. */
export function download<Name extends Pack | "worker">(
  names: Name[],
  progress: Progress,
): Map<Name, Promise<Blob>> {
  const total = names.reduce((sum, name) => sum + DOWNLOADS[name].bytes, 0);
  let done = 0;
  const count = (bytes: number) => progress((done += bytes) / total);
  const started = new Map(names.map((name) => [name, fetched(DOWNLOADS[name], count)]));
  // Whoever awaits them in turn stops at the first failure.
  void Promise.allSettled(started.values());
  return started;
}

async function fetched(
  file: { path: string; bytes: number },
  count: (bytes: number) => void,
): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const whole = await fetch(file.path, { cache: "force-cache" })
    .then((response) => new Response(response.body?.pipeThrough(counter)).arrayBuffer())
    .catch(() => undefined);
  // A server may answer for a missing file with a page of its own, which the browser must not keep.
  if (whole?.byteLength !== file.bytes) {
    await fetch(file.path, { cache: "reload" }).catch(() => undefined);
    throw new Refusal(FAILED);
  }
  return new Blob([whole], { type: "text/javascript" });
}
