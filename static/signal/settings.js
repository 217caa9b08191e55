// Asks for network.json, from the frame or from the page that is about to open it.

const FETCH_MS = 10_000;

export const requestSettings = (path) => fetch(path, { cache: "no-cache", signal: AbortSignal.timeout(FETCH_MS) });
