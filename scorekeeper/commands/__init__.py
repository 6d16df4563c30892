"""One module for each subcommand, holding its `command`."""
