"""Times every page and command as a multiple of a bare Flask route. docs/speed.md gives the method."""
