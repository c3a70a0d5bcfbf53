"""Reads the command's arguments. On Windows, it also mends quoted paths and spells out `~`."""

import ctypes
import os
import re
import sys


def as_typed() -> list[str]:
    arguments = sys.argv[1:]
    if sys.platform == "win32":
        # In "C:\Cards\" Python takes \" for a quote inside the path, though no path can hold one.
        if any('"' in argument for argument in arguments):
            command_line = ctypes.windll.kernel32.GetCommandLineW
            command_line.restype = ctypes.c_wchar_p
            arguments = split_at_spaces(command_line())[len(sys.orig_argv) - len(arguments) :]
        arguments = [with_home(argument) for argument in arguments]
    return arguments


def split_at_spaces(command_line: str) -> list[str]:
    """Splits a command line into words. Quotes hold words together; backslashes are kept."""
    return [word.replace('"', "") for word in re.findall(r'(?:[^\s"]|"[^"]*"?)+', command_line)]


def with_home(argument: str) -> str:
    starts_at_home = re.match(r"~($|[/\\])", argument)
    return os.path.expanduser(argument) if starts_at_home else argument  # noqa: PTH111 (keeps text)
