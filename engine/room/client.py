"""One seat's end of a room. Its methods return the texts to send to the host."""

from engine.room import messages as m

PING_EVERY = 3  # seconds
HOST_SILENCE = 10  # seconds without a message before the host counts as lost
LONGEST_TICK = 2.0  # seconds; time that this tab spent frozen is not held against the host


class Client:
    def __init__(self, hello: m.Hello | None = None) -> None:
        """The host's own seat needs no `hello`."""
        self.snapshot: m.Snapshot | None = None
        self.refusal: m.Refusal | None = None
        self.pending: m.MakeMove | m.Ready | None = None  # repeated until the host has acted on it
        self._hello = hello
        self._open = self._answered = False
        self._sent = self._received = 0
        self._silence = self._since_ping = 0.0

    @property
    def live(self) -> bool:
        """Whether the snapshot is the table as it stands."""
        return self._answered and self.refusal is None and not self.host_is_silent

    @property
    def host_is_silent(self) -> bool:
        return self._open and self._silence >= HOST_SILENCE

    @property
    def dismissed(self) -> bool:
        """Turned away for good. A full table is only a wait."""
        return self.refusal not in (None, "full")

    def connected(self) -> list[str]:
        self._open, self._answered = True, False
        self._received, self._silence = 0, 0.0
        return self._greet()

    def disconnected(self) -> None:
        self._open = self._answered = False

    def received(self, text: str) -> m.Report | None:
        """Take in a message from the host. Returns it, or None if it is refused."""
        if self.dismissed:
            return None
        try:
            envelope = m.decode_report(text)
        except m.OtherVersionError:
            self.refusal = "version"
            return m.Refused("version")
        except m.BadMessageError:
            return None
        if envelope.serial <= self._received:
            return None
        self._received, self._silence = envelope.serial, 0.0
        report = envelope.body
        if isinstance(report, m.Refused):
            self.refusal, self._answered = report.reason, True
        elif isinstance(report, m.Snapshot):
            self.snapshot, self.refusal, self._answered = report, None, True
            if self.pending and (self.pending.version != report.version or report.me.ready):
                self.pending = None
        return report

    def request(self, request: m.Request) -> list[str]:
        if isinstance(request, m.MakeMove | m.Ready):
            # The host answers a stale request with silence, so it must never be waited on.
            if self.snapshot is None or request.version != self.snapshot.version:
                return []
            self.pending = request
        elif isinstance(request, m.Rename) and self._hello:
            self._hello = m.Hello(request.name, self._hello.token)
        return self._wrap(request)

    def tick(self, seconds: float) -> list[str]:
        self._silence += min(seconds, LONGEST_TICK)
        self._since_ping += seconds
        return self._greet() if self._since_ping >= PING_EVERY else []

    def _greet(self) -> list[str]:
        self._since_ping = 0.0
        texts = self._wrap(self._hello if self._hello and not self._answered else m.Ping())
        return texts + self._wrap(self.pending) if self.pending else texts

    def _wrap(self, request: m.Request) -> list[str]:
        if not self._open or self.dismissed:
            return []
        self._sent += 1
        return [m.encode(self._sent, request)]
