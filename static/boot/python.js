// PyScript, and the `interpreter` it is configured with: Pyodide, fed from the downloads that boot.js began.
import { hooks } from "@pyscript/core/src/core.js";
import { createShell } from "./shell.js";
import { unpack } from "./unpack.js";

// PyScript prepares its worker hooks with eval, which the page's policy forbids. The game has no Python worker.
for (const callbacks of Object.values(hooks.worker)) callbacks.clear();

let supply;
const started = new Promise((resolve) => {
  supply = resolve;
});

export function start(boot) {
  const crashed = ({ reason }) => boot.strip.fail("crashed", reason);
  addEventListener("unhandledrejection", crashed);
  hooks.main.onReady.add(({ io }) => {
    removeEventListener("unhandledrejection", crashed);
    // PyScript sends an exception from the entry script here, among lines of ordinary text.
    io.stderr = (output) => (output instanceof Error ? boot.strip.fail("crashed", output) : console.error(output));
  });
  supply(boot);
}

const absolute = (path) => new URL(path, location.href).href;

/** Neither library accepts a response, so `fetch` answers for ours until each has been collected. */
function handOver(downloads) {
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (resource, options) => {
    const url = absolute(resource);
    const download = downloads.get(url);
    if (!download) return realFetch(resource, options);
    downloads.delete(url);
    if (downloads.size === 0) globalThis.fetch = realFetch;
    const { response, complete } = await download;
    if (!url.endsWith(".wasm")) return complete.then(() => response);
    // Keep the original where we can: the browser caches compiled code only for a response it fetched.
    if (response.headers.get("Content-Type") === "application/wasm") return response;
    return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  };
}

/** When its wasm will not compile, Pyodide only logs a warning and hangs. */
function reportWasmFailure(wasm, strip) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...args) => {
    WebAssembly.instantiateStreaming = instantiate;
    return instantiate(...args).catch(async (error) => {
      await (await wasm).complete; // A broken download is reported as such, and not blamed on the browser.
      strip.fail(error instanceof WebAssembly.CompileError ? "old" : "crashed", error);
      throw error;
    });
  };
}

export async function loadPyodide(options) {
  const { site, downloads, strip, openSignalFrame } = await started;
  const indexURL = absolute(site.runtime);
  const modules = Promise.all([import(`${indexURL}pyodide.mjs`), import(`${indexURL}pyodide.asm.mjs`)]);
  const [loader, runtime] = await modules.catch((error) => {
    strip.fail(error instanceof SyntaxError ? "old" : "download", error);
    throw error;
  });
  reportWasmFailure(downloads.get(`${indexURL}pyodide.asm.wasm`), strip);
  handOver(downloads);

  const pyodide = await loader.loadPyodide({
    ...options,
    indexURL,
    stdLibURL: absolute(site.stdlib),
    lockFileContents: site.lock,
    packageBaseUrl: indexURL,
    createPyodideModule: runtime.default,
  });
  unpack(await (await fetch(site.app)).arrayBuffer(), pyodide.FS);
  pyodide.registerJsModule("_shell", createShell(site, strip, openSignalFrame));
  return pyodide;
}
