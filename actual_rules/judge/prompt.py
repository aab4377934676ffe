"""The text of one call to a model."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from actual_rules.judge.batches import Batch
from actual_rules.judge.evidence import Line, Passage
from actual_rules.model.text import one_line
from actual_rules.templates.engine import render

TEMPLATE = "judge.md.j2"
# It opens the instructions and nothing else, so a model that repeats it was shown their start.
CHECK_WORD = "juniper"


def instructions(batch: Batch) -> str:
    return render(TEMPLATE, subject=batch.subject, partial=batch.is_partial, check_word=CHECK_WORD)


def prompt(batch: Batch) -> str:
    """No text can close its own block, since the tags carry that text's digest."""
    shown = (
        line for number, passage in enumerate(batch.passages, 1) for line in _file(number, passage)
    )
    blocks = []
    for name, lines in (("rules", _rules(batch)), (batch.subject, shown)):
        text = "\n".join(lines)
        code = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
        blocks.append(f"<{name}-{code}>\n{text}\n</{name}-{code}>")
    closing = f"Judge this {batch.subject} by rules 1 to {len(batch.questions)}."
    return "\n\n".join([*blocks, closing])


def _rules(batch: Batch) -> Iterator[str]:
    """Each document's context stands once, above its rules."""
    context, files = None, None
    examples = set()
    for number, question in enumerate(batch.questions, 1):
        if question.context != context:
            context, files = question.context, None
            yield f"## {context}"
        paths = {passage.path for passage in question.passages}
        governed = [n for n, passage in enumerate(batch.passages, 1) if passage.path in paths]
        if governed != (files or list(range(1, len(batch.passages) + 1))):
            files = governed
            yield f"For files {_ranges(governed)}:"
        yield f"{number} {one_line(question.rule.wording)}"
        for example in (each for each in question.examples if each not in examples):
            examples.add(example)
            code = example.code.strip().replace("\n", "\n    ")
            yield f"  {'Good' if example.good else 'Bad'}: {code}"


def _file(number: int, passage: Passage) -> Iterable[str]:
    if passage.is_plan:
        return [passage.plain()]
    old, new = passage.old_path, passage.new_path
    state = "new" if not old else "deleted" if not new else f"moved from {old}" * (old != new)
    heading = one_line(f"=== File {number}: {passage.path}" + (f" ({state})" if state else ""))
    return [heading, *map(_line, passage.lines)]


def _line(line: Line) -> str:
    return f"{line.number} +{line.text}" if line.sign == "+" else line.sign + line.text


def _ranges(numbers: Sequence[int]) -> str:
    """`1-3, 7`."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda e: e[1] - e[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
