"""The `scorekeeper` command. Each module in `commands` is a subcommand, loaded only when it is used."""

import pkgutil
from importlib import import_module
from typing import Any

import click

from . import commands
from .store.errors import Refused, Unavailable

_MODULES = {
    module.name.rstrip("_"): module.name
    for module in pkgutil.iter_modules(commands.__path__)
    if not module.name.startswith("_")
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = import_module(f"{commands.__name__}.{_MODULES[cmd_name]}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as error:
            raise click.ClickException(str(error)) from error
        except Unavailable as error:
            from .commands._trouble import describe  # here, so that `score` never loads the database code

            raise click.ClickException(describe(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="scorekeeper")
def main() -> None:
    """A Rummy 500 companion: enter the cards, and it does the sums. With no command, it serves."""
