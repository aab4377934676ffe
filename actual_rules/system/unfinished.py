"""Notes that outlive an interrupted command, so that its next run can finish the job."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from actual_rules.system.cache import keep, recall


@contextmanager
def noted_until_done(job: str, root: str, names: Sequence[str]) -> Iterator[None]:
    """Unless the block ends well, `left_unfinished` gives `names` to a later run."""
    keep(f"unfinished\0{job}\0{root}", list(names))
    yield
    keep(f"unfinished\0{job}\0{root}", [])


def left_unfinished(job: str, root: str) -> list[str]:
    return recall(f"unfinished\0{job}\0{root}") or []
