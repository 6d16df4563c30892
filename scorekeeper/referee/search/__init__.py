"""Finding the rulings that answer a question, as people type it."""
