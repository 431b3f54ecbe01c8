// How the editor shows what a file held that is not prose. The kinds are `Unprose` in `text/appearance.py`.

const AS_WRITTEN = ["", "sign", "address", "code", "formula", "markup"];
const LABELS: Record<string, (text: string) => string> = {
  picture: (text) => `Picture${text && ": "}${text}`,
  embedded: (text) => `Video or frame${text && ": "}${text}`,
  control: (text) => `Form field${text && ": "}${text}`,
  symbol: (text) => `Symbol${text && ": "}${text}`,
  box: (text) => `Box: ${text}`,
  furniture: (text) => `Menu: ${text}`,
  note: (text) => `note ${text}`,
  scan: (text) => `Page ${text} is a scan, and was not read`,
  garbled: (text) => `Some words on page ${text} could not be read`,
};

export type StandIn = { kind: string; text: string; gap: boolean };

export function isKnownKind(kind: string): boolean {
  return AS_WRITTEN.includes(kind) || Object.hasOwn(LABELS, kind);
}

/** One of no kind only keeps two words apart. */
export function wordsFor({ kind, text }: StandIn): string {
  const label = LABELS[kind];
  return label ? `[${label(text)}]` : text || " ";
}
