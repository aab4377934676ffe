"""Which arguments of common programs name files. A new program is one more entry."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

# A `mention` is a quoted word in an inline script, which may be no file at all.
# A `create` leaves a file that exists as it is.
Use = Literal["read", "search", "write", "create", "delete", "mention"]
Uses = list[tuple[Use, str]]

_GREP_VALUES = (
    "-e -f -m -A -B -C -d -D --regexp --file --max-count --after-context --before-context "
    "--context --include --exclude --exclude-dir"
)
_RIPGREP_VALUES = (
    f"{_GREP_VALUES} -g -t -T -j -M -r -E --glob --iglob --type --type-not --type-add --threads "
    "--max-columns --max-depth --max-filesize --replace --sort --sortr --color --encoding"
)
_SCRIPT_OPTIONS = {"-e", "-f", "--expression", "--regexp", "--file"}
_KEEPS_FILES = {"-n", "--dry-run", "--cached"}
_NAMES_ONLY = {"-l", "-c", "-q", "--files", "--files-with-matches", "--count", "--quiet"}
# Programs that run their operands as a command, each with its options that take a value.
_WRAPPERS = {
    **dict.fromkeys(("builtin", "command", "exec", "nohup", "stdbuf", "time"), ()),
    "env": ("-u",),
    "nice": ("-n",),
    "sudo": ("-u", "-g"),
    "timeout": ("-s", "-k"),
    "uv": (),
    "xargs": ("-I", "-n", "-P", "-d"),
}


def split_options(arguments: Sequence[str], takes_value: str = "") -> tuple[set[str], list[str]]:
    """The options that are given, and the operands. `takes_value` lists options, with spaces."""
    valued, options = takes_value.split(), set()
    operands: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "--":
            operands += remaining
        elif argument.startswith("--"):
            options.add(argument.partition("=")[0])
            if argument in valued:
                next(remaining, None)
        elif argument.startswith("-"):
            for end, letter in enumerate(argument[1:], 2):
                if letter == ".":  # The suffix in `-i.bak`.
                    break
                options.add(f"-{letter}")
                if f"-{letter}" in valued:
                    if end == len(argument):
                        next(remaining, None)
                    break
        else:
            operands.append(argument)
    return options, operands


def unwrapped(words: list[str]) -> list[str]:
    """The command that follows any wrappers, with their options, durations and variables."""
    while (inner := _inner_command(words)) is not None:
        words = inner
    return words


def wrapped_commands(words: list[str]) -> Iterator[list[str]]:
    """A command, and each that it runs as it would have run alone: `sudo`, then `pip`.

    `uv run pytest` does not count as `pytest`, since rules ask for one in place of the other.
    """
    while words:
        yield words
        program = words[0].rpartition("/")[2]
        if program.startswith("python") and words[1:2] == ["-m"]:
            words = words[2:]
        elif program == "uv" or (program == "command" and words[1:2] in (["-v"], ["-V"])):
            return
        else:
            words = _inner_command(words) or []


def _inner_command(words: list[str]) -> list[str] | None:
    if not words or (valued := _WRAPPERS.get(words[0].rpartition("/")[2])) is None:
        return None
    words = words[1:]
    while words and (words[0][:1] in "-0123456789" or "=" in words[0] or words[0] == "run"):
        words = words[2 if words[0] in valued else 1 :]
    return words


def _each(use: Use, takes_value: str = "", skip: int = 0) -> Callable[[Sequence[str]], Uses]:
    """A program whose operands, after the first `skip`, are all files."""
    return lambda arguments: [
        (use, operand) for operand in split_options(arguments, takes_value)[1][skip:]
    ]


def _after_script(arguments: Sequence[str], takes_value: str) -> tuple[set[str], list[str]]:
    """The first operand is a script or a pattern, unless an option gave one."""
    options, operands = split_options(arguments, takes_value)
    return options, operands[not options & _SCRIPT_OPTIONS :]


def _searching(takes_value: str) -> Callable[[Sequence[str]], Uses]:
    def uses(arguments: Sequence[str]) -> Uses:
        options, places = _after_script(arguments, takes_value)
        if options & _NAMES_ONLY:  # No file of a folder is shown, and reading a folder is nothing.
            return [("read", place) for place in places]
        return [("search", place) for place in places or ["."]]

    return uses


def _sed(arguments: Sequence[str]) -> Uses:
    # BSD's `-i ''` has its suffix as an argument of its own.
    options, files = _after_script(list(filter(None, arguments)), "-e -f -l --expression --file")
    use: Use = "write" if options & {"-i", "--in-place"} else "read"
    return [(use, file) for file in files]


def _awk(arguments: Sequence[str]) -> Uses:
    use: Use = "write" if "inplace" in arguments else "read"
    operands = _after_script(arguments, "-e -f -F -v -i")[1]
    return [(use, operand) for operand in operands if "=" not in operand]


def _perl(arguments: Sequence[str]) -> Uses:
    options, files = split_options(arguments, "-e -E -I -M")
    use: Use = "write" if "-i" in options else "read"
    return [(use, file) for file in files] if options & {"-p", "-n"} else []


def _copy(arguments: Sequence[str]) -> Uses:
    options, operands = split_options(arguments, "-S -m --suffix --mode")
    if len(operands) < 2 or "--target-directory" in options:
        return []
    *sources, target = [*operands[1:], f"{operands[0]}/"] if "-t" in options else operands
    if len(sources) == 1 and "." in target.rpartition("/")[2].strip("."):
        return [("write", target)]
    return [("write", f"{target}/{source.rpartition('/')[2]}") for source in sources]


def _move(arguments: Sequence[str]) -> Uses:
    options, operands = split_options(arguments, "-S --suffix")
    written = _copy(arguments)
    sources = operands[1:] if "-t" in options else operands[:-1]
    return [*written, *(("delete", source) for source in sources)] if written else []


def _dd(arguments: Sequence[str]) -> Uses:
    uses: dict[str, Use] = {"if=": "read", "of=": "write"}
    return [(uses[each[:3]], each[3:]) for each in arguments if each[:3] in uses]


def _git(arguments: Sequence[str]) -> Uses:
    folder = ""
    while arguments and arguments[0].startswith("-"):
        if arguments[0] == "-C" and arguments[1:]:
            folder = f"{arguments[1]}/"
        arguments = arguments[2 if arguments[0] in ("-C", "-c") else 1 :]
    command, *rest = arguments or [""]
    if command in ("show", "diff", "blame") or (command == "log" and "-p" in rest):
        names = (operand.rpartition(":")[2] for operand in split_options(rest, "-L")[1])
        uses: Uses = [("read", name) for name in names if ".." not in name.replace("../", "")]
    elif command == "grep" or (command in ("mv", "rm") and not _KEEPS_FILES.intersection(rest)):
        uses = PROGRAMS[command](rest)
    else:
        uses = []
    return [(use, path if path.startswith("/") else folder + path) for use, path in uses]


PROGRAMS: dict[str, Callable[[Sequence[str]], Uses]] = {
    "cat": _each("read"),
    **dict.fromkeys(("less", "more", "tac", "strings"), _each("read", "-n")),
    **dict.fromkeys(("head", "tail"), _each("read", "-n -c --lines --bytes")),
    **dict.fromkeys(("bat", "batcat"), _each("read", "-l -r -H --language --line-range --style")),
    **dict.fromkeys(("grep", "egrep", "fgrep"), _searching(_GREP_VALUES)),
    **dict.fromkeys(("rg", "ag", "ack"), _searching(_RIPGREP_VALUES)),
    **dict.fromkeys(("sed", "gsed"), _sed),
    **dict.fromkeys(("awk", "gawk", "mawk"), _awk),
    **dict.fromkeys(("jq", "yq"), _each("read", "--indent", skip=1)),
    **dict.fromkeys(("cp", "install"), _copy),
    **dict.fromkeys(("rm", "unlink"), _each("delete")),
    "mv": _move,
    **dict.fromkeys(("od", "xxd", "hexdump"), _each("read", "-A -t -l -n -s")),
    **dict.fromkeys(("uniq", "paste", "column", "fold", "comm"), _each("read", "-s -w")),
    "nl": _each("read", "-b -n -s -v -w"),
    "cut": _each("read", "-b -c -d -f"),
    "sort": _each("read", "-k -t -o"),
    "diff": _each("read", "-U -C -I -x"),
    "tee": _each("write"),
    "touch": _each("create", "-d -r -t"),
    "truncate": _each("write", "-s -r"),
    "patch": _each("write", "-i -p -d -o"),
    "dd": _dd,
    "perl": _perl,
    "git": _git,
}
