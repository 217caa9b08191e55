// Starts Pyodide from the downloads that boot.js began, without waiting for PyScript to ask for it.

// Where sitecustomize.py looks for archives.
const INBOX = "/archives";

const absolute = (path) => new URL(path, location.href).href;
const wasmUrl = (site) => absolute(`${site.runtime}pyodide.asm.wasm`);

/**
 * Pyodide accepts no response and reports no progress, so `fetch` answers for these until each has been collected.
 * With a download of our own beside Pyodide's, a private window would fetch the WebAssembly twice.
 */
function handOver(downloads, urls) {
  const realFetch = globalThis.fetch;
  const waiting = new Set(urls);
  globalThis.fetch = async (resource, options) => {
    const url = absolute(resource);
    if (!waiting.delete(url)) return realFetch(resource, options);
    if (waiting.size === 0) globalThis.fetch = realFetch;
    return (await downloads.get(url)).content;
  };
}

/** Keeps the original where it can: the browser caches compiled code only for a response it fetched. */
function typedAsWasm({ content }) {
  if (content.headers.get("Content-Type") === "application/wasm") return content;
  return new Response(content.body, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * Pyodide would begin to compile only once its own JavaScript has run, which delays a first visit.
 * It accepts no compiled module, so `instantiateStreaming` supplies ours, once.
 */
export function compileAhead(site, downloads) {
  const compiled = WebAssembly.compileStreaming(downloads.get(wasmUrl(site)).then(typedAsWasm));
  compiled.catch(() => {}); // Pyodide hears of it.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

export const deliver = (fs, name, archive) =>
  fs.writeFile(`${INBOX}/${name}`, new Uint8Array(archive), { canOwn: true });

/** Python holds up the page twice, for itself and for the game. The signal `frames` get their turn before each. */
export async function startInterpreter(site, downloads, strip, frames) {
  const indexURL = absolute(site.runtime);
  const modules = Promise.all([import(`${indexURL}pyodide.mjs`), import(`${indexURL}pyodide.asm.mjs`)]);
  const [loader, runtime] = await modules.catch((error) => {
    strip.fail(error instanceof SyntaxError ? "old" : "download", error);
    throw error;
  });
  const stdLibURL = absolute(site.starter);
  await (await downloads.get(stdLibURL)).complete; // Pyodide would carry on without it.
  handOver(downloads, [wasmUrl(site), stdLibURL]);

  const pyodide = await loader.loadPyodide({
    indexURL,
    stdLibURL,
    lockFileContents: site.lock,
    packageBaseUrl: indexURL,
    createPyodideModule: runtime.default,
    async fsInit(fs) {
      fs.mkdir(INBOX);
      for (const [number, path] of site.archives.entries()) {
        deliver(fs, number, await (await downloads.get(absolute(path))).content);
      }
      await frames.dialled();
    },
  });
  downloads.clear();
  await frames.spoken();
  return pyodide;
}
