// What the page tells the writer: notices stay until she dismisses them, and a status does not.

import { Refusal } from "../checker/protocol";
import { button, byId, element } from "../dom";

const shown = new Map<string, HTMLElement>();

/** It takes the place of any earlier notice on the same `subject`. */
export function warn(
  subject: string,
  text: string,
  remedy?: [label: string, act: () => void],
): void {
  withdraw(subject);
  const close = button(
    "",
    () => {
      withdraw(subject);
      byId("draft").focus();
    },
    "Dismiss",
  );
  const notice = element(
    "div",
    { className: "notice" },
    element("p", {}, text),
    remedy && button("", remedy[1], remedy[0]),
    close,
  );
  shown.set(subject, byId("notices").appendChild(notice));
}

export function withdraw(subject: string): void {
  shown.get(subject)?.remove();
  shown.delete(subject);
}

export function tell(status: string): void {
  byId("status").textContent = status;
}

/** The package's messages are written to follow a file's name, and have no full stop. */
export function asSentence(message: string): string {
  const start = /^[^:]*\.\w+(?::\d+)?: /.test(message)
    ? message
    : message.charAt(0).toUpperCase() + message.slice(1);
  return /[.!?]$/.test(start) ? start : `${start}.`;
}

export function messageOf(error: unknown): string {
  return error instanceof Refusal
    ? asSentence(error.message)
    : "Something went wrong in this page. Your text is safe.";
}
