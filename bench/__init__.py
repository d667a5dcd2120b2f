"""Benchmarks: each module is run with `python -m bench.NAME`."""
