"""Settling arguments: rulings, finding the right one, and judging cards. Pure, like `rummy`."""
