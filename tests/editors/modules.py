"""Calls a function of the extension's that needs no VS Code."""

import json
import subprocess

from tests.programs import program


def bundled(source, module, folder):
    """The file that holds a module with all that it imports."""
    file = folder / f"{module}.cjs"
    esbuild = source / "node_modules" / ".bin" / "esbuild"
    options = ["--bundle", "--platform=node", "--log-level=error", f"--outfile={file}"]
    subprocess.run([esbuild, source / "src" / f"{module}.ts", *options], check=True)
    return file


def evaluate(file, expression, given=None, env=None, first=""):
    """In the expression, `module` is what the file exports. `first` runs before it loads."""
    script = f"""const [file, given] = {json.dumps([str(file), given])}, module = require(file);
        Promise.resolve({expression}).then((got) => console.log(JSON.stringify(got ?? null)));"""
    wrapped = f"(() => {{ {first}; {script} }})()"
    return json.loads(subprocess.check_output([program("node")], input=wrapped.encode(), env=env))
