"""The shell command that an installed hook runs.

A team commits one hook file, and its agents run the command in sh, PowerShell 5.1 or 7, or cmd.
In each, it hands its input to `actual`, says nothing where that is missing, and exits 0.
"""

import re

_RUN = "RUN"
_SH = f"command -v actual >/dev/null && {_RUN} || true"
_POWERSHELL = f"try {{ {_RUN} }} catch {{}}; exit 0"
_ANY_SHELL = (
    # Every shell has a `set`. PowerShell's takes the event if it is piped in, as Cursor does.
    # For sh, all between the backticks is a comment.
    "set event -Description `#; "
    # cmd splits at `&` even in single quotes, and ignores what follows `rem`.
    f"$cmd = '& {_RUN} 2>nul & exit 0 & rem '; "
    f"try {{ if ($event) {{ $event | {_RUN} }} else {{ {_RUN} }} }} catch {{}}; exit 0 ` ; "
    # This is last, and one command, because Cursor may append the event as a here-document.
    f"eval '{_SH}'"
)
_ARGUMENTS = r" hook \w+( [A-Za-z]\w*)?( --[\w=-]+)*"
# A user's own spelling, with a launcher, a path or variables. One that does more is not ours.
_CUSTOM = (
    r"""(command -v \S+ >\S+ && )?(\w+=\S* )*((uv|poetry|pipx) run )?"""
    r"""((\S*[/\\])?actual(\.exe)?|["'][^"']*[/\\]actual(\.exe)?["'])"""
    rf"{_ARGUMENTS}( 2>\S+)?( \|\| true)?"
)


def for_any_shell(arguments: str) -> str:
    return _filled(_ANY_SHELL, arguments)


def for_sh(arguments: str) -> str:
    return _filled(_SH, arguments)


def for_powershell(arguments: str) -> str:
    return _filled(_POWERSHELL, arguments)


def is_generated(command: str) -> bool:
    """Whether `hooks install` wrote this, in any version."""
    return re.sub(f"actual{_ARGUMENTS}", _RUN, command) in (_ANY_SHELL, _SH)


def is_ours(command: str) -> bool:
    return is_generated(command) or re.fullmatch(_CUSTOM, command.strip()) is not None


def with_arguments(command: str, arguments: str) -> str:
    """A user's own spelling of the command, for another event."""
    return re.sub(_ARGUMENTS, f" hook {arguments}", command)


def _filled(template: str, arguments: str) -> str:
    return template.replace(_RUN, f"actual hook {arguments}")
