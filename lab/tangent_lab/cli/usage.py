"""Every option that is given is used, or refused."""

from collections import Counter

import click
from click.core import ParameterSource

COMMAND_LINE = "tangent.command_line"  # the key, in click's `meta`, of the words that were typed


def given(name: str) -> bool:
    """Whether the user typed the running command's option of this Python name."""
    context = click.get_current_context(silent=True)
    return context is not None and context.get_parameter_source(name) is ParameterSource.COMMANDLINE


def refuse(*names: str, because: str) -> None:
    """If any of these options was typed."""
    for parameter in click.get_current_context().command.params:
        if parameter.name in names and given(parameter.name):
            raise click.UsageError(f"{parameter.opts[-1]} would do nothing: {because}.")


def refuse_all_but(*names: str, because: str) -> None:
    refuse(*(set(click.get_current_context().params) - set(names)), because=because)


def refuse_repeats(command: click.Command, words: list[str], parent: click.Context) -> None:
    """Click would keep the last of a repeated option, and drop the others in silence."""
    context = click.Context(command, parent, resilient_parsing=True)
    _, rest, order = command.make_parser(context).parse_args(list(words))
    for parameter, times in Counter(order).items():
        if times > 1 and isinstance(parameter, click.Option) and not parameter.multiple:
            name = "/".join([parameter.opts[-1], *parameter.secondary_opts])
            raise click.UsageError(f"{name} is given {times} times, and can be used only once.")
    if isinstance(command, click.Group) and rest:
        inner = command.get_command(context, rest[0])
        if inner is not None:
            refuse_repeats(inner, rest[1:], context)
