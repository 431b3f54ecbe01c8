// Turns each .py under a folder into a .pyc, with the Python that the page runs.
// Compiling in the browser would take most of the time to the first marks.
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/staged", argv[2]);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for source in list(Path("/staged").rglob("*.py")):
    name, mode = str(source.relative_to("/staged")), PycInvalidationMode.UNCHECKED_HASH
    compile(source, source.with_suffix(".pyc"), name, doraise=True, invalidation_mode=mode)
    source.unlink()
`);
