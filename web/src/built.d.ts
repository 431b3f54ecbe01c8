// What `scripts/web/folder.py` fills in.

declare const PAGE_SCRIPT: string;
declare const DOWNLOADS: Record<
  import("./checker/protocol").Pack | "worker",
  { path: string; bytes: number }
>;

declare module "*.tsv" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: () => Promise<never>;
  export default create;
}
