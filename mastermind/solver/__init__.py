"""Strategies that choose a guess, and the benchmark that scores them."""
