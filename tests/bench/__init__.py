"""Benchmarks: `make bench`. Times are CPU time, and every ratio comes from one run."""
