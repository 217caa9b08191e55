"""Pyodide's own files, as the site ships them."""

import re
from pathlib import Path

from tools.build.toolchain import HERE, PYODIDE, BuildError, cached, run

WASM = "pyodide.asm.wasm"
NAMES = ("pyodide.mjs", "pyodide.asm.mjs", WASM)
# Python calls C functions through a wasm-gc trampoline, which hangs or crashes Safari on iOS 18. The guard gives
# iPhones and iPads the JavaScript trampoline instead. Pyodide 314.0.8 has none.
IOS_GUARD = re.compile(rb"function getPyEMTrampolinePtr\(\)\{let (\w+)=[^;]*iPad\|iPhone[^;]*;if\(\1\)\{return 0\}")

PATCHES = {
    # This gives each of Python's 8,500 exports an address ahead of need. Without it, Emscripten's next step looks up
    # only the few hundred that Python and msgspec ask for.
    b"updateGOT(origExports);LDSO.init();": b"LDSO.init();",
    # In brackets, the function is compiled as it downloads, not on the main thread when it is called.
    b"async function _createPyodideModule(": b"export default (async function _createPyodideModule(",
    b"}export default _createPyodideModule;": b"});",
    # Each JavaScript function that C points to gets a wrapper module. One for each signature will do.
    b"var module=new WebAssembly.Module(bytes);var instance=new WebAssembly.Instance(module,{e:{f:func}})": (
        b"var instance=new WebAssembly.Instance("
        b"convertJsFunctionToWasm[sig]??=new WebAssembly.Module(bytes),{e:{f:func}})"
    ),
    # Stack switching serves `run_sync`, which the game never calls, and can crash a Chromium tab: Pyodide's issue 6106.
    b'canConstructWasm&&"Suspending"in WebAssembly': b"false",
    b'canConstructWasm&&"Suspender"in WebAssembly': b"false",
}


def runtime_files(folder: Path = PYODIDE, *, patched: bool = True) -> dict[str, bytes]:
    files = {name: (folder / name).read_bytes() for name in NAMES}
    if not IOS_GUARD.search(files["pyodide.asm.mjs"]):
        raise BuildError(
            "This Pyodide lacks the guard that keeps wasm-gc off iPhones and iPads, so it may never start there. "
            "Pin a version whose getPyEMTrampolinePtr, in pyodide.asm.mjs, returns 0 on iOS."
        )
    for old, new in PATCHES.items() if patched else ():
        if old not in files["pyodide.asm.mjs"]:
            raise BuildError(f"This Pyodide's loader lacks `{old.decode()}`. Revise PATCHES in tools/build/runtime.py.")
        files["pyodide.asm.mjs"] = files["pyodide.asm.mjs"].replace(old, new)
    if patched:
        files[WASM] = _with_calls_pooled(folder / WASM)
    return files


def _with_calls_pooled(wasm: Path) -> bytes:
    script = HERE / "pool-calls.mjs"  # it says why
    return (cached("wasm", [wasm, script], lambda out: run("node", script, wasm, out / WASM)) / WASM).read_bytes()
