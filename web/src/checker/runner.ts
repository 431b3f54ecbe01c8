import { Channel, Crash } from "./channel";
import { download } from "./downloads";
import type { Pack, Requests } from "./protocol";
import { askForTeamFiles, settleTeam, type Team } from "./team";

type Extras = { data?: Blob; packs?: Pack[] };

export const FOR_COMPARING: Pack[] = ["comparison", "index"];

/** Python in a worker, which starts when it is first asked something, and again after a crash. */
export class Runner {
  /** Told how much of a download has come; and with no share, that an answer has. */
  onProgress: (share?: number) => void = () => undefined;
  onTeam: (team: Team) => void = () => undefined;
  private channel?: Channel;
  private unpacked = new Set<Pack>();
  private queue: Promise<unknown> = Promise.resolve();

  ask<Name extends keyof Requests>(
    name: Name,
    given: Requests[Name][0],
    extras: Extras = {},
  ): Promise<Requests[Name][1]> {
    const attempt = async () => {
      const channel = this.channel?.isDead === false ? this.channel : await this.started();
      await this.unpack(channel, extras.packs ?? []);
      return channel.ask(name, given, extras.data);
    };
    const answer = this.queue.then(attempt).catch((error: unknown) => {
      if (error instanceof Crash) return attempt();
      throw error;
    });
    this.queue = answer.catch(() => undefined).then(() => this.onProgress());
    return answer;
  }

  private async started(): Promise<Channel> {
    const files = download(
      ["worker", "runtime", "package", "libraries", "models"],
      this.onProgress,
    );
    askForTeamFiles();
    const channel = (this.channel = new Channel((await files.get("worker")) ?? new Blob()));
    this.unpacked.clear();
    try {
      await channel.ask("start", { lock: channel.lock }, await files.get("runtime"));
      channel.watch();
      for (const name of ["package", "libraries", "models"] as const)
        await channel.ask("unpack", {}, await files.get(name));
      this.onTeam(await settleTeam(channel, (pack) => this.unpack(channel, [pack])));
    } catch (error) {
      channel.end();
      throw error;
    }
    return channel;
  }

  private async unpack(channel: Channel, packs: Pack[]): Promise<void> {
    const lacking = packs.filter((pack) => !this.unpacked.has(pack));
    for (const [pack, file] of download(lacking, this.onProgress)) {
      await channel.ask("unpack", {}, await file);
      this.unpacked.add(pack);
    }
  }
}
