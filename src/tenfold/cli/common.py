"""What the commands share: help and output in the reader's language, refusals, and where games are kept."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from tenfold.core.messages import _
from tenfold.locale.terminal import say

F = TypeVar("F", bound=Callable[..., Any])


def subcommand(name: str, help: str, **settings: Any) -> Callable[[Callable[..., None]], click.Command]:
    return lambda function: click.command(name, help=say(help), **settings)(_refusals_in_a_line()(function))


@contextmanager
def _refusals_in_a_line() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Imported on use, so that a command with no store does not wait for the service.
        from tenfold.service import StoreFailure

        # Click ends quietly by itself when a pipe is closed.
        if isinstance(error, ValueError | StoreFailure | OSError) and not isinstance(error, BrokenPipeError):
            raise click.ClickException(str(error)) from None
        raise


def option(*names: str, help: str, **settings: Any) -> Callable[[F], F]:
    return click.option(*names, help=say(help), **settings)


def options(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    """Several options as one decorator, in the order that the help shows them."""

    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def tell(message: str, *, err: bool = False) -> None:
    click.echo(say(message), err=err)


data_option = option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help=_("The folder that games are kept in.  [default: your data folder]"),
)
store_options = options(
    data_option, option("--database", metavar="URL", help=_("Use postgresql://USER@HOST/NAME instead."))
)
