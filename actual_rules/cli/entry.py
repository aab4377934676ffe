"""The `actual` executable. It imports as little as it can before it knows the command."""

import gc
import os
import sys


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["hook"] and not {"-h", "--help"}.intersection(arguments):
        _run_hook(arguments[1:])
    # Commands build large structures with few cycles, which the collector would search in vain.
    gc.set_threshold(50_000)
    from actual_rules.cli.app import run

    try:
        sys.exit(run(arguments))
    finally:
        gc.freeze()  # Spares the last collections, which free nothing that exiting would not.


def _run_hook(arguments: list[str]) -> None:
    """A hook runs on every read, and collecting garbage and tearing down took a sixth of it."""
    gc.disable()
    from actual_rules.hooks.hook import run_hook

    os._exit(run_hook(arguments))  # Its reply is flushed, and stderr is line-buffered.
