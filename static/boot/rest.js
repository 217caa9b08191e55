// The archives that the first deal does not need: rooms, the rest of the code, and data such as the bots' weights.

const PATIENCE_MS = 30_000;
const SLICE_BYTES = 128 * 1024; // Inflating more at once could be felt.

// Nothing is felt in a hidden tab, where a timer would take a second.
const nextTask = () => document.hidden || new Promise((resolve) => setTimeout(resolve));

/** Rejects if the file is refused, damaged or cut short, or if no bytes come for a long time. */
async function download(url, cache) {
  const stall = new AbortController();
  let watchdog;
  const keepWaiting = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stall.abort(), PATIENCE_MS);
  };
  const watched = new TransformStream({
    async transform(chunk, next) {
      keepWaiting();
      for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
        if (start) await nextTask();
        next.enqueue(chunk.subarray(start, start + SLICE_BYTES));
      }
    },
  });
  keepWaiting();
  try {
    const response = await fetch(url, { cache, signal: stall.signal });
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    return await new Response(
      response.body.pipeThrough(watched).pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
  } finally {
    clearTimeout(watchdog);
  }
}

function archive(url) {
  let cache = "default";
  let downloading;
  let loading;

  function bytes() {
    downloading ??= download(url, cache).catch((error) => {
      downloading = undefined;
      cache = "reload"; // The browser may have kept a bad answer.
      throw error;
    });
    return downloading;
  }

  return {
    start: () => bytes().catch(() => {}),
    /** Hands the archive to `install`, once. Calls that overlap share the work, and a call after a failure retries. */
    load(install) {
      loading ??= bytes()
        .then(async (content) => {
          await nextTask();
          install(content);
        })
        .catch((error) => {
          loading = undefined;
          throw error;
        })
        .finally(() => {
          downloading = undefined;
        });
      return loading;
    },
    underWay: () => downloading,
  };
}

/** A room's link needs the code for rooms straight away, and a hand's link all, so there the downloads start at once. */
export function createRest(site) {
  const all = [site.rooms, site.rest, site.data].map(archive);
  const parts = (roomsOnly) => (roomsOnly ? all.slice(0, 1) : all);
  const linked = /(room|hand)(=|%3D)/i.exec(location.hash)?.[1].toLowerCase();
  if (linked) for (const part of parts(linked === "room")) part.start();
  return {
    load: (install, roomsOnly) => Promise.all(parts(roomsOnly).map((part) => part.load(install))),
    /** Resolves when no download is under way. */
    idle: () => Promise.allSettled(all.map((part) => part.underWay())),
  };
}
