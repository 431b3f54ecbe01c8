// Runs first, inside the page. Where it cannot run at all, the page says that the browser is too old.

const state = document.documentElement.dataset;

function isRecent(): boolean {
  const needed = ["WebAssembly", "Worker", "DecompressionStream", "BroadcastChannel"];
  return needed.every((name) => name in window) && "popover" in HTMLElement.prototype;
}

/** The page's own policy allows this server. Both must allow a request, which leaves this folder. */
function confineToFolder(): void {
  const path = new URL(".", location.href).pathname.replace(
    /[^\w/%.~-]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  const folder = `${location.protocol}//*:*${path}`;
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = `default-src ${folder} 'unsafe-inline' 'wasm-unsafe-eval'; worker-src ${folder} blob:`;
  document.head.append(policy);
}

function loadThePage(): void {
  const script = document.createElement("script");
  script.src = PAGE_SCRIPT;
  script.onload = script.onerror = () => {
    if (state.state !== "running") state.state = "broken";
  };
  document.head.append(script);
}

if (location.protocol === "file:") {
  state.state = "file";
} else if (isRecent()) {
  state.state = "starting";
  confineToFolder();
  document.addEventListener("DOMContentLoaded", loadThePage);
}

export {};
