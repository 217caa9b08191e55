"""Train the evaluator from nothing and write its weights."""

import argparse
from pathlib import Path

import numpy as np
from tqdm import tqdm

from engine.bots.network import WEIGHTS
from tools.train.compiled import Data
from tools.train.field import EASY, HARD, NORMAL, UNKNOWN, new_players
from tools.train.judge import new_scenes
from tools.train.model import adam_step, export, new_weights, random_weights
from tools.train.selfplay import TABLES, TRIES, new_lessons, new_notebook, play_hand, seed_dice, study
from tools.train.table import new_tables

HANDS = 1_200_000
# The tables between two steps of the optimiser. Unknown opponents get most: they vary most, and the bots assume them.
TABLES_A_STEP = (EASY, EASY, NORMAL, NORMAL, HARD, HARD, *[UNKNOWN] * 18)
LESSONS_A_STEP = 512
LESSONS_KEPT = 400_000
PEAK_RATE, WARM_UP, WEIGHT_DECAY = 0.002, 300, 0.02


def train(hands: int, seed: int) -> Data:
    seed_dice(seed)
    model, slopes = random_weights(seed), new_weights()
    flat, flat_slope = (np.asarray(array).view(np.float32) for array in (model, slopes))
    mean, square = np.zeros_like(flat), np.ones_like(flat)
    weights, slope = model[0], slopes[0]
    scene, tables, players, layers = new_scenes(1)[0], new_tables(TABLES), new_players(), new_scenes(TRIES)
    lessons, notebook = new_lessons(LESSONS_KEPT), new_notebook()
    steps = hands // len(TABLES_A_STEP)
    for step in tqdm(range(steps), unit=" hands", unit_scale=len(TABLES_A_STEP), mininterval=1):
        for field in TABLES_A_STEP:
            play_hand(scene, tables, weights, players, field, lessons, notebook)
        study(weights, slope, layers, lessons, notebook, LESSONS_A_STEP)
        rate = PEAK_RATE * min((step + 1) / WARM_UP, 1 - step / steps)
        adam_step(flat, flat_slope, mean, square, rate, WEIGHT_DECAY)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--hands", type=int, default=HANDS, help="how many to play (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the file to write (default: the engine's own)")
    args = parser.parse_args()
    if args.hands < len(TABLES_A_STEP) or not 0 <= args.seed < 2**32:
        parser.error(f"--hands must be {len(TABLES_A_STEP)} or more, and --seed from 0 to {2**32 - 1}")
    if args.out.is_dir() or not args.out.parent.is_dir():
        parser.error(f"--out must name a file in a folder that exists, not {args.out}")
    size = args.out.write_bytes(export(train(args.hands, args.seed)))
    print(f"Wrote {size:,} bytes to {args.out}")


if __name__ == "__main__":
    main()
