"""Simulated play, for the demo, tests and benchmarks. The same seed gives the same games."""
