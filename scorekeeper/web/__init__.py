"""The Flask app: who gets in, and the pages."""
