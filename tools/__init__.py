"""Build steps, the word-list recipe and the benchmarks."""
