import { type Answer, Refusal, type Request, type Requests } from "./protocol";

// Python cannot be interrupted, so a worker that takes longer than this is ended.
const PATIENCE_MS = 120_000;

export class Crash extends Refusal {
  constructor() {
    super("The checker stopped before it had finished. Your text is safe.");
  }
}

/** One worker, for as long as it lives. Ask it one thing at a time. */
export class Channel {
  readonly lock = `plainword worker ${Math.random()}`;
  isDead = false;
  private readonly worker: Worker;
  private settle: (answer: Answer) => void = () => undefined;

  /** A worker made from a blob has the page's security policy. One made from an address would have none. */
  constructor(script: Blob) {
    this.worker = new Worker(URL.createObjectURL(script), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.settle(data);
    this.worker.onerror = () => this.end();
  }

  /** A worker that the browser ends gives no sign but the release of its lock. */
  watch(): void {
    if ("locks" in navigator) void navigator.locks.request(this.lock, () => this.end());
  }

  async ask<Name extends keyof Requests>(
    name: Name,
    given: Requests[Name][0],
    data = new Blob(),
  ): Promise<Requests[Name][1]> {
    if (this.isDead) throw new Crash();
    const timer = setTimeout(() => this.end(), PATIENCE_MS);
    const answer = await new Promise<Answer>((settle) => {
      this.settle = settle;
      this.worker.postMessage({ name, given: JSON.stringify(given), data } satisfies Request);
    });
    clearTimeout(timer);
    if ("result" in answer) return answer.result as Requests[Name][1];
    if ("error" in answer) throw new Refusal(answer.error);
    this.end();
    throw new Crash();
  }

  end(): void {
    this.isDead = true;
    this.worker.terminate();
    this.settle({ crash: true });
  }
}
