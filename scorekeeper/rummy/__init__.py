"""The game itself. Nothing here knows of Flask, a database or a clock."""
