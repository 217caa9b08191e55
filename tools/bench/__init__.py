"""Benchmarks. Each prints the tables of one page under docs/."""
