// Left alone, PyScript and Pyodide fetch their files one after another and report no progress.

/** Inflates as the bytes arrive, not when Python asks for them. */
function inflate(response) {
  const inflated = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return inflated.arrayBuffer().then((bytes) => new Response(bytes));
}

/** Start every download at once. `sizes` maps paths to bytes; the result maps absolute URLs to promised responses. */
export function startDownloads(sizes, onProgress, onFailure) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let received = 0;

  async function count(response, expected) {
    const reader = response.body.getReader();
    let length = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      length += chunk.value.length;
      received += chunk.value.length;
      onProgress(received / total);
    }
    if (length !== expected) throw new Error(`${response.url} has ${length} bytes instead of ${expected}`);
  }

  async function download(url, size) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    const complete = count(response.clone(), size);
    return { response: url.endsWith(".bin") ? inflate(response) : response, complete };
  }

  const downloads = new Map();
  for (const [path, size] of Object.entries(sizes)) {
    const url = new URL(path, location.href).href;
    const started = download(url, size);
    started.then(({ response, complete }) => Promise.all([response, complete])).catch(onFailure);
    downloads.set(url, started);
  }
  return downloads;
}
