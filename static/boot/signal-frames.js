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
  let early = location.hash.includes("room=") ? open() : null; // Until Python takes it.
  if (early) {
    early.earlySettings = requestSettings("static/network.json"); // Python waits for the dial, which needs these.
    early.earlySettings.catch(() => {}); // The frame hears of it.
  }
  const loaded = early && heard(early, ({ event }) => event === "ready");
  let dialling = null;

  function call(roomId) {
    if (!early) return;
    const command = { command: "callAhead", args: [roomId], request: CALL_REQUEST };
    early.contentWindow.postMessage(JSON.stringify(command), location.origin);
    return heard(early, ({ request }) => request === CALL_REQUEST);
  }

  return {
    open() {
      const frame = early ?? open();
      early = null;
      return frame;
    },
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
