"""The network in floating point: forward, backward, Adam, and the file that the engine reads."""

import numpy as np

from engine.bots.features import FEATURES, STAGES
from engine.bots.network import HEADER, NARROW, NARROW_UNIT, WIDE, WIDE_UNIT
from tools.train.compiled import Data, compiled, records
from tools.train.vectors import scaled_adder

MOST_FEATURES = 128  # active at once
# The last row of `second` and the last entry of `output` are biases.
_WEIGHTS = [
    ("first", np.float32, (FEATURES, WIDE)),
    ("second", np.float32, (STAGES, WIDE + 1, NARROW)),
    ("output", np.float32, (STAGES, NARROW + 1)),
]
LAYERS = [("wide", np.float32, WIDE), ("narrow", np.float32, NARROW), ("active", np.uint32, WIDE + 16)]
_ZERO = np.float32(0)
_add_wide, _add_narrow = scaled_adder(WIDE), scaled_adder(NARROW)


def new_weights() -> Data:
    return records(_WEIGHTS, 1)


def random_weights(seed: int) -> Data:
    rng, weights = np.random.default_rng(seed), new_weights()
    for name, spread in (("first", 0.02), ("second", 0.15), ("output", 0.15)):
        weights[name] = rng.normal(0, spread, weights[name].shape)
    return weights


@compiled
def add_rows(total: Data, rows: Data, picks: Data, count: int) -> None:
    for at in range(count):
        _add_wide(total, rows[picks[at]], 1)


@compiled
def finish(weights: Data, layers: Data, stage: int) -> float:
    """From the first layer's total in `layers.wide` to a chance."""
    wide, narrow, active, second = layers.wide, layers.narrow, layers.active, weights.second[stage]
    count = 0
    for unit in range(WIDE):
        active[count] = unit
        count += wide[unit] > 0
    active[WIDE + 1] = count
    for out in range(NARROW):
        narrow[out] = second[WIDE, out]
    for at in range(count):
        _add_narrow(narrow, second[active[at]], wide[active[at]])
    logit = weights.output[stage, NARROW]
    for out in range(NARROW):
        logit += max(narrow[out], _ZERO) * weights.output[stage, out]
    return float(1 / (1 + np.exp(-logit)))


@compiled
def forward(weights: Data, layers: Data, features: Data, count: int, stage: int) -> float:
    layers.wide[:] = 0
    add_rows(layers.wide, weights.first, features, count)
    return finish(weights, layers, stage)


@compiled
def backward(weights: Data, slope: Data, layers: Data, features: Data, count: int, stage: int, error: Data) -> None:
    """Add to `slope` the gradient for an `error` in the logit. It uses up the `layers` that `forward` filled."""
    wide, narrow, second, second_slope = layers.wide, layers.narrow, weights.second[stage], slope.second[stage]
    slope.output[stage, NARROW] += error
    for out in range(NARROW):
        slope.output[stage, out] += error * max(narrow[out], _ZERO)
        narrow[out] = error * weights.output[stage, out] if narrow[out] > 0 else _ZERO
        second_slope[WIDE, out] += narrow[out]
    for unit in range(WIDE):
        wide[unit] = max(wide[unit], _ZERO)
    for at in range(layers.active[WIDE + 1]):
        unit = layers.active[at]
        _add_narrow(second_slope[unit], narrow, wide[unit])
        blame = _ZERO
        for out in range(NARROW):
            blame += second[unit, out] * narrow[out]
        wide[unit] = blame
    for at in range(count):
        _add_wide(slope.first[features[at]], wide, 1)


@compiled
def adam_step(weights: Data, slope: Data, mean: Data, square: Data, rate: float, decay: float) -> None:
    """AdamW over flat arrays. It clears `slope`."""
    step, keep = np.float32(rate), np.float32(1 - rate * decay)
    for at in range(len(weights)):
        # The tiny offsets keep idle moments out of the denormal range, where arithmetic is slow.
        mean[at] += np.float32(0.1) * (slope[at] + np.float32(1e-12) - mean[at])
        square[at] += np.float32(0.002) * (slope[at] * slope[at] + np.float32(1e-4) - square[at])
        weights[at] = weights[at] * keep - step * mean[at] / np.sqrt(square[at])
        slope[at] = 0


def export(weights: Data) -> bytes:
    """Round the weights to the engine's file format."""
    first = weights["first"][0] * WIDE_UNIT
    scales = np.maximum(np.ceil(np.abs(first).max(axis=1, keepdims=True) / 127), 1)
    if not scales.max() <= 255:
        raise ValueError("training diverged: the first layer does not fit in bytes")
    parts = [HEADER, np.hstack([scales, np.rint(first / scales) + 128]).astype(np.uint8).tobytes()]
    for second, output in zip(weights["second"][0], weights["output"][0], strict=True):
        parts += [(np.rint(second * NARROW_UNIT).astype(np.int64) + 2**31).astype("<u4").tobytes()]
        parts += [output.astype("<f4").tobytes()]
    return b"".join(parts)
