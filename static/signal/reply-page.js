// What a host sees on opening a friend's reply link: this tab hands the reply to the tab that holds the table.
import { REPLY_CHANNEL, readReply } from "./exchange.js";

const ASK_EVERY_MS = 1000;
const NO_TABLE_MS = 3000;

const OUTCOMES = {
  searching: ["Looking for your table…", "This takes a moment."],
  connecting: ["Connecting your friend…", "Your table has the reply. You can go back to it now."],
  connected: ["Your friend is connected", "Close this tab and go back to your table."],
  stale: ["This reply no longer works", "Each invite serves one friend, once. Make a new one at your table."],
  failed: ["Your friend could not be reached", "Check that you are both on the same Wi-Fi, then make a new invite."],
  missing: [
    "Now go back to your table",
    "It is asleep, or open in another browser. If your friend does not appear, copy this link and paste it there.",
  ],
};

const element = (id) => document.getElementById(id);

function show(headline, advice) {
  element("headline").textContent = headline;
  element("advice").textContent = advice;
}

async function copyLink() {
  element("link").select();
  try {
    await navigator.clipboard.writeText(element("link").value);
    element("copy").textContent = "Copied";
  } catch {
    element("advice").textContent = "The link is selected. Copy it, and paste it at your table.";
  }
}

export function deliverReply() {
  addEventListener("hashchange", () => location.reload());
  const link = location.href;
  try {
    readReply(link);
  } catch (error) {
    show("There is no reply to deliver", error.message);
    element("home").hidden = false;
    return;
  }
  element("link").value = link;
  element("copy").onclick = copyLink;

  let state;
  const enter = (next) => {
    if (next === state) return;
    state = next;
    show(...OUTCOMES[state]);
    element("copying").hidden = state !== "missing";
  };
  const channel = new BroadcastChannel(REPLY_CHANNEL);
  const ask = () => ["connected", "stale", "failed"].includes(state) || channel.postMessage({ link });
  channel.onmessage = ({ data: { about, outcome } }) => {
    if (about !== link || state === "connected" || state === "failed") return;
    enter(state === "connecting" && outcome === "stale" ? "failed" : outcome);
  };
  enter("searching");
  ask();
  setInterval(ask, ASK_EVERY_MS);
  setTimeout(() => state === "searching" && enter("missing"), NO_TABLE_MS);
}
