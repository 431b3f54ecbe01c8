// Runs other programs, with arguments that stay arguments.
import { spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { homedir } from "node:os";
import { spawn as spawnThroughCmd } from "cross-spawn";

export interface Program {
  command: string;
  args: string[];
}

interface Options extends Pick<SpawnOptions, "env" | "signal" | "timeout"> {
  input?: string;
  log?: { append(text: string): void };
}

/** Only cmd.exe can run one of these. */
export function isBatchFile(command: string): boolean {
  return /\.(bat|cmd)$/i.test(command);
}

export function launch({ command, args }: Program, options: SpawnOptions = {}): ChildProcess {
  // Not in the workspace, from which Python could import modules.
  const all = { cwd: homedir(), windowsHide: true, ...options };
  return isBatchFile(command) ? spawnThroughCmd(command, args, all) : spawn(command, args, all);
}

/** Its output. If it fails, the error is the last line that it wrote to standard error. */
export function run(program: Program, { input, log, ...options }: Options = {}): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = launch(program, options);
    const [output, errors]: [Buffer[], Buffer[]] = [[], []];
    const keepIn = (chunks: Buffer[]) => (chunk: Buffer) => {
      chunks.push(chunk);
      log?.append(chunk.toString());
    };
    const fail = () => {
      const last = Buffer.concat(errors).toString().trim().split("\n").pop() ?? "";
      reject(new Error(last || `${program.command} did not finish`));
    };
    child.stdout?.on("data", keepIn(output));
    child.stderr?.on("data", keepIn(errors));
    // It may end without reading.
    child.stdin?.on("error", () => undefined).end(input);
    child.on("error", reject);
    // A shim's own child can keep the pipes open after the shim is stopped.
    child.on("exit", () => {
      if (child.killed) fail();
    });
    child.on("close", (status) => {
      if (status === 0) resolve(Buffer.concat(output));
      else fail();
    });
  });
}
