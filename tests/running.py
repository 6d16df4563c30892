"""Running the `scorekeeper` command on files."""

import json

from click.testing import CliRunner

from scorekeeper.cli import main


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


def saved(folder, content, name="game"):
    """A file of bytes, text, or anything else as JSON. It has no extension, which must not matter."""
    if not isinstance(content, bytes):
        content = (content if isinstance(content, str) else json.dumps(content)).encode()
    (folder / name).write_bytes(content)
    return folder / name


def score(folder, content, *flags):
    return json.loads(run("score", "--json", *flags, saved(folder, content)).stdout)
