"""A Rummy 500 companion: enter the cards, and it does the sums."""
