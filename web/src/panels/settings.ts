import type { Choices, Options } from "../checker/protocol";
import type { Team } from "../checker/team";
import { button, byId, element, refill } from "../dom";
import { asSentence, warn } from "./notices";

/** What the writer has chosen, over what her team has. */
export class SettingsPanel {
  choices: Choices = { allow: [] };
  private usual: Options = { level: "standard", style: "", dialect: "auto" };
  private readonly inputs = [...byId("settings").querySelectorAll("input")];
  private readonly listeners: (() => void)[] = [];

  constructor() {
    for (const input of this.inputs)
      input.onchange = () => this.choose({ ...this.choices, [input.name]: input.value });
    this.show();
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  choose(choices: Choices): void {
    this.choices = choices;
    this.show();
    for (const listener of this.listeners) listener();
  }

  allow(term: string): void {
    this.choose({ ...this.choices, allow: [...new Set([...this.choices.allow, term])] });
  }

  takeTeam(team: Team): void {
    this.usual = team;
    this.show();
    byId("team").textContent = team.files.length
      ? `Read from beside this page: ${team.files.join(", ")}.`
      : "None were found beside this page.";
    if (!team.faults.length) return;
    const faults = team.faults.slice(0, 5).map(asSentence).join("\n");
    warn(
      "team",
      `Some of your team's words or settings are not in use. Tell whoever looks after this page:\n${faults}`,
    );
  }

  private show(): void {
    const now = { ...this.usual, ...this.choices };
    for (const input of this.inputs)
      input.checked = now[input.name as keyof Options] === input.value;
    const items = now.allow.map((term) => {
      const remove = button("", () => this.markAgain(term), "Mark again");
      remove.ariaLabel = `Mark again: ${term}`;
      return element("li", {}, element("span", {}, term), remove);
    });
    refill(
      byId("allowed"),
      items.length ? element("ul", {}, ...items) : element("p", { className: "hint" }, "None yet."),
    );
  }

  private markAgain(term: string): void {
    this.choose({ ...this.choices, allow: this.choices.allow.filter((each) => each !== term) });
    if (!this.choices.allow.length) byId("allowed-title").focus();
  }
}
