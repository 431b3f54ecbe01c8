import { type Pack, Refusal } from "./protocol";

type Download = (typeof DOWNLOADS)[Pack];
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

async function fetched(file: Download, count: (bytes: number) => void): Promise<Blob> {
  // A server may answer for a missing file with a page of its own, which the browser then keeps.
  for (const cache of ["force-cache", "reload"] as const) {
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        count(chunk.length);
        next.enqueue(chunk);
      },
    });
    const whole = await fetch(file.path, { cache })
      .then((response) => new Response(response.body?.pipeThrough(counter)).arrayBuffer())
      .catch(() => undefined);
    if (whole?.byteLength === file.bytes) return new Blob([whole], { type: "text/javascript" });
  }
  throw new Refusal(FAILED);
}
