"""Drives signal.html as the game does, from a bare page that starts in an instant."""

import json

DRIVER = """
async () => {
    const frame = Object.assign(document.createElement("iframe"), { src: "static/signal.html" });
    const events = [];
    let notify = () => {};
    addEventListener("message", ({ data }) => { events.push(JSON.parse(data)); notify(); });
    window.events = events;
    window.tell = (text) => frame.contentWindow.postMessage(text, location.origin);
    window.take = (wanted) => new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`No ${JSON.stringify(wanted)} in ${JSON.stringify(events)}`)), 60_000);
        notify = () => {
            const index = events.findIndex((event) => Object.keys(wanted).every((key) => event[key] === wanted[key]));
            if (index < 0) return;
            notify = () => {};
            resolve(events.splice(index, 1)[0]);
        };
        notify();
    });
    document.body.append(frame);
    await take({ event: "ready" });
}
"""


class Frame:
    def __init__(self, page, site):
        self.page = page
        (site.directory / "bare.html").write_text('<!doctype html><link rel="icon" href="data:,"><body>')
        page.goto(site.url + "bare.html")
        page.evaluate(DRIVER)

    def tell(self, command, *args, request=None):
        self.page.evaluate("text => tell(text)", json.dumps({"command": command, "args": args, "request": request}))

    def ask(self, command, *args):
        """The result event, which holds a value or an error."""
        self.tell(command, *args, request=1)
        return self.take("result")

    def take(self, event, **fields):
        """Wait for the first such event that has not been taken yet."""
        return self.page.evaluate("wanted => take(wanted)", {"event": event, **fields})

    def untaken(self, event):
        return [found for found in self.page.evaluate("events") if found["event"] == event]

    def host(self):
        identity = self.ask("newIdentity")["value"]
        self.tell("host", identity["roomId"], identity["secret"])
        return identity["roomId"]


def converse(host, guest):
    """Wait for the guest's next connection and use it both ways. Gives the host's and the guest's names for it."""
    at_guest = guest.take("opened")["connection"]
    guest.tell("send", at_guest, f"hello from {at_guest}")
    at_host = host.take("received", text=f"hello from {at_guest}")["connection"]
    host.tell("send", at_host, "welcome")
    guest.take("received", connection=at_guest, text="welcome")
    return at_host, at_guest
