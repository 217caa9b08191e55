"""Learns the evaluator's weights by self-play, in code compiled by numba."""
