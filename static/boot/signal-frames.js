// Hidden frames that hold static/signal.html, for app/browser/signal_frame.py.

/** Returns a function that opens one. On a room's link the first is opened at once, to load beside Python. */
export function signalFrames(site) {
  const open = () => {
    const attributes = { hidden: true, title: "Connection to friends", src: site.assets["signal.html"] };
    return document.body.appendChild(Object.assign(document.createElement("iframe"), attributes));
  };
  const early = location.hash.includes("room=") ? [open()] : [];
  return () => early.pop() ?? open();
}
