"""The pages on commands and limits fail when they are stale."""

import ast
import re
from importlib import import_module
from pathlib import Path

import click
import pytest

from scorekeeper.cli import main

ROOT = Path(__file__).parents[1]
SOURCES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "scorekeeper").rglob("*.py")}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def section(heading):
    return page("commands.md").partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


@pytest.mark.parametrize("name", main.list_commands(None))
def test_each_command_is_documented_with_just_its_options(name):
    options = [each for each in main.get_command(None, name).params if isinstance(each, click.Option)]
    flags = {flag for option in options for flag in option.opts + option.secondary_opts}
    assert section(f"`{name}`")
    assert set(re.findall(r"`(--[a-z-]+)`", section(f"`{name}`"))) == flags


def test_each_environment_variable_is_documented():
    read = re.findall(
        r"""(?:envvar=|environ\.get\(|os\.environ\[|getenv\()"(\w+)""", "".join(SOURCES.values())
    )
    assert set(re.findall(r"^\| `([A-Z_]+)`", section("Settings"), re.MULTILINE)) == set(read)


def test_each_limit_is_stated_once_with_its_value():
    """A MAX_…_SHOWN only shortens a list on a page."""
    limits = []
    for path, source in SOURCES.items():
        module = ".".join(path.relative_to(ROOT / "scorekeeper").with_suffix("").parts)
        for node in ast.walk(ast.parse(source)):
            assigned = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            if assigned and re.fullmatch(r"MAX_\w+(?<!_SHOWN)", node.id):
                value = getattr(import_module(f"scorekeeper.{module}"), node.id)
                limits.append((f"{value:,}", f"{module}.{node.id}"))
    stated = re.findall(r"\| ([\d,]+)[^|]*\| `([\w.]+)` \|", page("limits.md"))
    assert set(stated) == set(limits)
    assert len(stated) == len(limits)
