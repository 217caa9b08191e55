// Put into the page by startup_play.py to watch it from outside. None of this ships.
(() => {
  const PAUSE_DIVISOR = window.realPace ? 1 : 20;
  const PATIENCE_MS = 30_000;
  let counts;
  let memory;

  // Pauses, flights and the guard against double taps would be most of the run.
  // The page's clock jumps over what is left out, while the probe keeps to real time.
  const wait = window.setTimeout.bind(window);
  const realNow = performance.now.bind(performance);
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let skipped = 0;
  performance.now = () => realNow() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return realStamp.call(this) + skipped;
    },
  });
  window.setTimeout = (callback, delay = 0, ...rest) => {
    if (delay >= 1000) return wait(callback, delay, ...rest);
    const due = performance.now() + delay;
    return wait(() => {
      skipped = Math.max(skipped, due - realNow() + 1);
      callback(...rest);
    }, delay / PAUSE_DIVISOR);
  };
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    return Object.assign(animate.apply(this, given), { playbackRate: PAUSE_DIVISOR });
  };

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    // Python is the first module that imports anything.
    if (imports) memory ??= imports.env.memory ?? instance.exports.memory;
    return instance;
  };

  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    const began = realNow();
    setItem.call(this, key, text);
    counts.saveTime += realNow() - began;
    counts.saveSize += text.length;
    counts.saves += 1;
  };

  // A message posted from a frame callback arrives once that frame has been painted.
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(port1.close());
        port2.postMessage(null);
      }),
    );

  // A move is drawn in a task after its tap's, and a frame may come between the two.
  let lastTap = Promise.resolve();
  const drawn = () => Promise.race([lastTap, new Promise((resolve) => wait(resolve, PATIENCE_MS))]);
  function timeTap(event) {
    const patched = new Promise((resolve) => {
      const watcher = new MutationObserver((changes) => {
        if (changes.some((change) => change.attributeName !== "aria-disabled")) resolve(watcher.disconnect());
      });
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      watcher.observe(document.getElementById("game"), everything);
    });
    lastTap = patched.then(painted).then(() => counts.taps.push(realNow() - realStamp.call(event)));
  }
  addEventListener("click", timeTap, { capture: true });
  // All that follow the one in which the first hand is dealt, while the rest of the game loads too.
  const longTasks = [];
  const isInPlay = (task) => task.startTime > performance.getEntriesByName("first-hand")[0]?.startTime;
  new PerformanceObserver((tasks) => longTasks.push(...tasks.getEntries().filter(isInPlay))).observe({
    type: "longtask",
  });

  const all = (selector) => [...document.querySelectorAll(selector)];
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };

  async function myTurn() {
    const deadline = realNow() + PATIENCE_MS;
    await drawn();
    while (realNow() < deadline) {
      await painted();
      const buttons = all("#actions button:not([aria-disabled=true], #act-skip-reveal)");
      if (buttons.length && !document.getAnimations().length) {
        return {
          buttons: Object.fromEntries(buttons.map((button) => [button.textContent, centre(button)])),
          mine: all("#mine button").map(centre),
          middle: all("#middle button").map(centre),
        };
      }
    }
    throw new Error(`The table stopped: ${document.getElementById("game").textContent}`);
  }

  const reset = () => {
    counts = { taps: [], saves: 0, saveTime: 0, saveSize: 0 };
  };
  reset();
  const read = () => ({
    ...counts,
    longTasks: longTasks.splice(0).map((task) => task.duration),
    wasm: memory.buffer.byteLength,
  });
  window.probe = { myTurn, drawn, reset, read };
})();
