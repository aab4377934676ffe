"""Questions that can be put to any directed graph."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import heapify, heappop, heappush
from typing import TypeVar

_Edge = TypeVar("_Edge")


def shortest_chain(
    starts: Sequence[str],
    edges: Callable[[str], Iterable[_Edge]],
    targets: Callable[[_Edge], Iterable[str]],
    is_end: Callable[[_Edge], bool],
    is_blocked: Callable[[_Edge], bool],
    dead_ends: set[str],
) -> list[_Edge]:
    """The fewest edges from one of `starts` up to an edge that is an end, or none.

    `is_blocked` may be slow, so it is asked only of the edges of a chain that has been found.
    `dead_ends` are nodes from which there is no chain, and a search that fails adds to them.
    """
    blocked: set[_Edge] = set()
    while True:
        came_by: dict[str, tuple[str, _Edge] | None] = dict.fromkeys(starts)
        pending = deque(came_by)
        chain: list[_Edge] = []
        while pending and not chain:
            node = pending.popleft()
            for edge in edges(node):
                if blocked and edge in blocked:
                    continue
                if is_end(edge):
                    chain = _traced(came_by, node, edge)
                    break
                for target in targets(edge):
                    if target not in came_by and target not in dead_ends:
                        came_by[target] = node, edge
                        pending.append(target)
        if not chain:
            dead_ends.update(came_by)
        if not (closed := set(filter(is_blocked, chain))):
            return chain
        blocked |= closed


def _traced(came_by: Mapping[str, tuple[str, _Edge] | None], node: str, last: _Edge) -> list[_Edge]:
    chain = [last]
    while step := came_by[node]:
        node = step[0]
        chain.append(step[1])
    return chain[::-1]


def ordered(weights: Mapping[str, Mapping[str, int]]) -> list[str]:
    """The nodes, importers first, in an order that leaves little weight pointing backwards.

    `weights[a][b]` is that of the edge from `a` to `b`. Without cycles no edge points backwards.
    This is the greedy method of Eades, Lin and Smyth.
    """
    outgoing = {node: dict(edges) for node, edges in weights.items()}
    incoming: dict[str, dict[str, int]] = {node: {} for node in outgoing}
    for node, edges in weights.items():
        outgoing[node].pop(node, None)
        for target in edges.keys() - {node}:
            outgoing.setdefault(target, {})
            incoming.setdefault(target, {})[node] = edges[target]
    surplus = {n: sum(incoming[n].values()) - sum(outgoing[n].values()) for n in outgoing}

    def rank(node: str) -> tuple[int, int, str]:
        return (0 if not incoming[node] else 1 if not outgoing[node] else 2), surplus[node], node

    heapify(pending := [rank(node) for node in outgoing])
    first: list[str] = []
    last: list[str] = []
    while pending:
        entry = heappop(pending)
        if (node := entry[2]) not in outgoing or entry != rank(node):
            continue
        (last if entry[0] == 1 else first).append(node)
        for target in outgoing.pop(node):
            surplus[target] -= incoming[target].pop(node)
            heappush(pending, rank(target))
        for source in incoming.pop(node):
            surplus[source] += outgoing[source].pop(node)
            heappush(pending, rank(source))
    return [*first, *reversed(last)]
