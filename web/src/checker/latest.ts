/** Returns a function that runs `job`: at once if it is idle, and otherwise once more when it ends. */
export function oneAtATime(job: () => Promise<void>): () => void {
  let isRunning = false;
  let isDue = false;
  const run = () => {
    isDue = isRunning;
    if (isRunning) return;
    isRunning = true;
    void job().finally(() => {
      isRunning = false;
      if (isDue) run();
    });
  };
  return run;
}

/** Returns a function that runs `job` once it has not been called for so long. */
export function afterAPause(milliseconds: number, job: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(job, milliseconds);
  };
}
