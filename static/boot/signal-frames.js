// Hidden frames that hold static/signal.html, for app/browser/signal_frame.py.
import { requestSettings } from "../signal/settings.js";

const DIAL_PATIENCE_MS = 250;
const SPEAKING_MS = 15;
const CALL_REQUEST = -1; // Python numbers its own from 0.

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const heard = (frame, isAwaited) =>
  new Promise((resolve) => {
    addEventListener("message", function hear({ source, data }) {
      if (source !== frame.contentWindow || !isAwaited(JSON.parse(data))) return;
      removeEventListener("message", hear);
      resolve();
    });
  });

/** On a room's link the first is opened at once, to load beside Python. */
export function signalFrames(site) {
  const open = () => {
    const attributes = { hidden: true, title: "Connection to friends", src: site.assets["signal.html"] };
    return document.documentElement.appendChild(Object.assign(document.createElement("iframe"), attributes));
  };
  const early = location.hash.includes("room=") ? [open()] : [];
  for (const frame of early) {
    frame.earlySettings = requestSettings("static/network.json"); // Python waits for the dial, which needs these.
    frame.earlySettings.catch(() => {}); // The frame hears of it.
  }
  const [first] = early;
  const loaded = first && heard(first, ({ event }) => event === "ready");
  let dialling = null;

  function call(roomId) {
    if (early.length === 0) return; // Python has the frame.
    const command = { command: "callAhead", args: [roomId], request: CALL_REQUEST };
    first.contentWindow.postMessage(JSON.stringify(command), location.origin);
    return heard(first, ({ request }) => request === CALL_REQUEST);
  }

  return {
    open: () => early.pop() ?? open(),
    /** Finds the host while Python starts. */
    callAhead(roomId) {
      dialling = loaded?.then(() => call(roomId));
    },
    /** Python's start holds up the frame too, but sockets that have been dialled before it open meanwhile. */
    dialled: () => dialling && Promise.race([dialling, pause(DIAL_PATIENCE_MS)]),
    /** Halfway through Python's start the call goes out on them, so that the host answers meanwhile. */
    spoken: () => dialling && pause(SPEAKING_MS),
  };
}
