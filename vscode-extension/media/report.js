const editor = acquireVsCodeApi();

document.querySelector("#in-editor button").addEventListener("click", () => editor.postMessage("save"));
