"""The learned network, in pure Python: sparse inputs, two hidden layers and a winning chance.

A row of weights is packed into one long integer, a lane for each unit, so a single `+` or `*` works on a whole layer.
`docs/bots.md` describes the weights file.
"""

from collections.abc import Iterable
from functools import cache
from itertools import compress
from math import tanh
from operator import mul
from pathlib import Path
from struct import Struct

from engine.bots.features import FEATURES, STAGES

WEIGHTS = Path(__file__).with_name("weights.bin")
WIDE, NARROW = 80, 32
WIDE_UNIT, NARROW_UNIT = 512, 2048  # the integers that stand for a weight of 1 in each layer
HEADER = Struct("<4s4H").pack(b"WPN1", FEATURES, WIDE, NARROW, STAGES)

_WIDE_LANES, _NARROW_LANES = Struct(f"<{WIDE}H"), Struct(f"<{NARROW}I")
_WIDE_ONES = sum(1 << 16 * lane for lane in range(WIDE))
_NARROW_ONES = sum(1 << 32 * lane for lane in range(NARROW))
_WIDE_SIGNS, _NARROW_SIGNS = _WIDE_ONES << 15, _NARROW_ONES << 31
_OUTPUT = Struct(f"<{NARROW + 1}f")
_FIRST_BYTES, _ROW_BYTES = FEATURES * (1 + WIDE), NARROW * 4
_STAGE_BYTES = (WIDE + 1) * _ROW_BYTES + _OUTPUT.size


class _FirstLayer(dict[int, int]):
    """Packed rows by feature, each unpacked at its first use so that loading costs nothing."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def __missing__(self, feature: int) -> int:
        at = feature * (1 + WIDE)
        lanes = bytearray(2 * WIDE)
        lanes[::2] = self._data[at + 1 : at + 1 + WIDE]
        row = self[feature] = (int.from_bytes(lanes, "little") - (_WIDE_ONES << 7)) * self._data[at]
        return row


class _Head:
    """The layers after the first. Each stage of a hand has its own."""

    def __init__(self, data: bytes) -> None:
        starts = range(0, (WIDE + 1) * _ROW_BYTES, _ROW_BYTES)
        *self.rows, bias = (int.from_bytes(data[at : at + _ROW_BYTES], "little") - _NARROW_SIGNS for at in starts)
        self.bias = bias * WIDE_UNIT + _NARROW_SIGNS
        *self.output, self.output_bias = _OUTPUT.unpack(data[-_OUTPUT.size :])


class Network:
    def __init__(self, data: bytes) -> None:
        if not data.startswith(HEADER) or len(data) != len(HEADER) + _FIRST_BYTES + STAGES * _STAGE_BYTES:
            raise ValueError("these weights do not fit the evaluator: make new ones with `python -m tools.train`")
        heads_at = len(HEADER) + _FIRST_BYTES
        self._row = _FirstLayer(data[len(HEADER) : heads_at]).__getitem__
        self._heads = [_Head(data[at : at + _STAGE_BYTES]) for at in range(heads_at, len(data), _STAGE_BYTES)]

    def add(self, features: Iterable[int], total: int = 0) -> int:
        """Add features to a first-layer total. Totals add up with `+`, so what moves share is summed once."""
        return sum(map(self._row, features), total)

    def chance(self, total: int, stage: int) -> float:
        head = self._heads[stage]
        wide = _WIDE_LANES.unpack(_rectify(total + _WIDE_SIGNS, _WIDE_SIGNS, 15).to_bytes(2 * WIDE, "little"))
        total = sum(map(mul, compress(head.rows, wide), filter(None, wide)), head.bias)
        narrow = _NARROW_LANES.unpack(_rectify(total, _NARROW_SIGNS, 31).to_bytes(4 * NARROW, "little"))
        logit: float = sum(map(mul, head.output, narrow)) / (WIDE_UNIT * NARROW_UNIT) + head.output_bias
        return (1 + tanh(logit / 2)) / 2  # the logistic curve, in a form that cannot overflow


def _rectify(lanes: int, signs: int, sign_bit: int) -> int:
    """Zero the negative lanes. Each lane comes in raised by its sign bit, which is so set unless it is negative."""
    kept = lanes & signs
    return lanes & kept - (kept >> sign_bit)


@cache
def trained_network() -> Network:
    return Network(WEIGHTS.read_bytes())
