"""One seat's end of a room. Its methods return the texts to send to the host."""

from engine.room import messages as m
from engine.room.backup import Backup
from engine.room.reign import HOST_GONE

PING_EVERY = 3  # seconds
HOST_SILENCE = 10  # seconds without a message before the host counts as lost
LONGEST_TICK = 2.0  # seconds; time that this tab spent frozen is not held against the host


class Client:
    def __init__(self, hello: m.Hello | None = None, backup: Backup | None = None, key: str = "") -> None:
        """The host's own seat needs no `hello`. A guest who has been here before brings its `backup` and `key`."""
        self.backup, self.key = backup, key
        self.must_take_over = False
        self.host_is_newer = False
        self.snapshot: m.Snapshot | None = None
        self.refusal: m.Refusal | None = None
        self.pending: m.MakeMove | m.Ready | None = None  # repeated until the host has acted on it
        self._hello = hello
        self._open = self._answered = False
        self._sent = self._received = 0
        self._silence = self._since_ping = self._hostless = 0.0
        self._errand: m.AskForKey | m.Outdated | None = None  # repeated until the host has acted on it
        self._outran = False  # whether a host took over from a staler backup than ours

    @property
    def live(self) -> bool:
        """Whether the snapshot is the table as it stands."""
        return self._answered and self.refusal is None and not self.host_is_silent

    @property
    def host_is_silent(self) -> bool:
        return self._open and self._silence >= HOST_SILENCE

    @property
    def dismissed(self) -> bool:
        """Turned away for good. A full table, or one closed until the next deal, is only a wait."""
        return self.refusal not in (None, "full", "next-deal")

    @property
    def can_carry_on(self) -> bool:
        if self.refusal or not (self.key and self.backup and self._hello):
            return False
        return self.backup.seat_of(self._hello.token) is not None

    @property
    def may_carry_on(self) -> bool:
        """Whether the host has been gone for long enough, too."""
        return self.can_carry_on and self._hostless >= HOST_GONE

    def trusts(self, vouched: tuple[str, ...]) -> bool:
        """Whether to speak to a host whose key came through these seals."""
        return not (self.backup and self.backup.reign.bars(vouched, self.backup.removed))

    def connected(self) -> list[str]:
        self._open, self._answered = True, False
        self._received, self._silence, self._errand = 0, 0.0, None
        return self._greet()

    def disconnected(self) -> None:
        self._open = self._answered = False
        # Somebody wanted the table carried on, and has now stepped down for our better backup.
        self.must_take_over = self.must_take_over or (self._outran and self.can_carry_on)

    def received(self, text: str) -> m.Report | None:
        """Take in a message from the host. Returns it, or None if it is refused."""
        if self.dismissed:
            return None
        try:
            envelope = m.decode_report(text)
        except m.OtherVersionError as error:
            self.refusal, self.host_is_newer = "version", isinstance(error, m.NewerVersionError)
            return m.Refused("version")
        except m.BadMessageError:
            return None
        if envelope.serial <= self._received:
            return None
        self._received, self._silence = envelope.serial, 0.0
        report = envelope.body
        if isinstance(report, m.BackedUp):
            self._keep(report)
        if isinstance(self._errand, m.Outdated):
            return None
        self._hostless = 0.0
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
        self._hostless += min(seconds, LONGEST_TICK)
        self._since_ping += seconds
        return self._greet() if self._since_ping >= PING_EVERY else []

    def _keep(self, report: m.BackedUp) -> None:
        known, reign, before = self.backup, report.backup.reign, self._errand
        if known and known.knows_better(reign):
            self._errand = m.Outdated(max(known.reign.term, reign.term))
            self._outran = reign.term > known.reign.term
        else:
            self.backup, self._outran = report.backup, False
            self._errand = None if report.key else m.AskForKey()
            # A key grows with each host that it has come through, so a longer one is no gain.
            self.key = min(filter(None, (report.key, self.key)), key=len, default="")
            self.must_take_over = report.take_over and self.can_carry_on
        if self._errand and self._errand != before:
            self._since_ping = PING_EVERY

    def _greet(self) -> list[str]:
        self._since_ping = 0.0
        texts = self._wrap(self._hello if self._hello and not self._answered else m.Ping())
        if isinstance(self._errand, m.Outdated):
            return texts + self._wrap(self._errand)
        return texts + [text for each in (self._errand, self.pending) if each for text in self._wrap(each)]

    def _wrap(self, request: m.Request) -> list[str]:
        if not self._open or self.dismissed:
            return []
        self._sent += 1
        return [m.encode(self._sent, request)]
