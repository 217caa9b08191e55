// Hidden frames that hold static/signal.html, for app/browser/signal_frame.py.

const DIAL_PATIENCE_MS = 250;
const CALL_REQUEST = -1; // Python numbers its own from 0.

/** On a room's link the first is opened at once, to load beside Python. */
export function signalFrames(site) {
  const open = () => {
    const attributes = { hidden: true, title: "Connection to friends", src: site.assets["signal.html"] };
    return document.documentElement.appendChild(Object.assign(document.createElement("iframe"), attributes));
  };
  const early = location.hash.includes("room=") ? [open()] : [];
  const loaded = new Promise((resolve) => early[0]?.addEventListener("load", resolve));
  let dialling = null;

  function call(roomId) {
    const frame = early[0]?.contentWindow;
    const command = { command: "callAhead", args: [roomId], request: CALL_REQUEST };
    frame?.postMessage(JSON.stringify(command), location.origin);
    return new Promise((resolve) => {
      addEventListener("message", function hear({ source, data }) {
        if (source !== frame || JSON.parse(data).request !== CALL_REQUEST) return;
        removeEventListener("message", hear);
        resolve();
      });
    });
  }

  return {
    open: () => early.pop() ?? open(),
    /** Finds the host while Python starts. */
    callAhead(roomId) {
      dialling = loaded.then(() => call(roomId));
    },
    /** Python's start holds up the frame too, but sockets that have been dialled before it open meanwhile. */
    dialled: () =>
      dialling && Promise.race([dialling, new Promise((resolve) => setTimeout(resolve, DIAL_PATIENCE_MS))]),
  };
}
