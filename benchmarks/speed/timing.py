"""Interleaved timing, so that whatever else the machine does slows every task alike."""

from random import Random
from statistics import median
from time import perf_counter


def timed(task):
    start = perf_counter()
    task()
    return perf_counter() - start


def medians(tasks, rounds, burst=1):
    """Seconds, by each task's key. Each round takes the tasks in a new order; the first is a warm-up."""
    order, times, random = list(tasks), {key: [] for key in tasks}, Random(1)
    for _ in range(rounds + 1):
        random.shuffle(order)
        for key in order:
            times[key] += [timed(tasks[key]) for _ in range(burst)]
    return {key: median(seconds[burst:]) for key, seconds in times.items()}


def print_table(headings, rows):
    """As Markdown."""
    print()
    for row in headings, ["---"] * len(headings), *rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
