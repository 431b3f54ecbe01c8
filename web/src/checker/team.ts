import type { Channel } from "./channel";
import type { Options, Pack } from "./protocol";
import { teamFile } from "./team-files";

export type Team = Options & { files: string[]; faults: string[] };

// By the name that the package looks for. Many servers hide a name that starts with a dot, and
// some serve only the extensions that they know.
const NAMES = {
  "plainword.toml": ["plainword.toml", "plainword.toml.txt", ".plainword.toml"],
  ".plainword-dictionary.txt": ["plainword-dictionary.txt", ".plainword-dictionary.txt"],
};

/** So that they come while Python starts. */
export function askForTeamFiles(): void {
  for (const path of Object.values(NAMES).flat()) void teamFile(path);
}

/** Hands a worker the team's files, and has it read them. */
export async function settleTeam(
  channel: Channel,
  unpack: (pack: Pack) => Promise<void>,
): Promise<Team> {
  const files: string[] = [];
  const faults: string[] = [];

  async function hand(name: string, paths: string[]): Promise<void> {
    const found = await Promise.allSettled(paths.map(teamFile));
    for (const [at, each] of found.entries()) {
      if (each.status === "rejected" || !each.value) continue;
      files.push(paths[at] ?? name);
      await channel.ask("addTeamFile", { name }, each.value);
      return;
    }
    if (found[0]?.status === "rejected")
      faults.push(`${paths[0] ?? name}: the server did not answer for it`);
  }

  for (const [name, paths] of Object.entries(NAMES)) await hand(name, paths);
  for (const [setting, path] of Object.entries(await channel.ask("wantedFiles", {}))) {
    if (setting === "model" && path === "pomona") await unpack(path);
    else if (path.startsWith("../"))
      faults.push(`${path}: it is outside this page's folder; copy it in`);
    else if (setting !== "model" || path !== "default") await hand(path, [path]);
  }
  const settled = await channel.ask("settle", {});
  return { ...settled, files, faults: [...faults, ...settled.faults] };
}
