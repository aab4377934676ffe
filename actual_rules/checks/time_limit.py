"""Parsing where it can be stopped. Native parsers cannot be interrupted."""

import os
import pickle
import signal
from collections.abc import Callable
from typing import TypeVar

_Result = TypeVar("_Result")


def within(seconds: float, work: Callable[[], _Result]) -> _Result:
    """Do `work` in a forked copy of this process. Raises `TimeoutError`, also for a crash.

    Seconds are of CPU time, so that a busy machine gives the same result as an idle one.
    """
    if not hasattr(os, "fork"):
        return work()
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            # The system ends the copy, even in native code and even if we are killed first.
            signal.signal(signal.SIGPROF, signal.SIG_DFL)
            signal.setitimer(signal.ITIMER_PROF, seconds)
            with open(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writing)
    with open(reading, "rb") as answer:
        data = answer.read()
    if os.waitpid(child, 0)[1]:
        raise TimeoutError
    result: _Result = pickle.loads(data)
    return result
