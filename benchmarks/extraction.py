"""Prints a seeded sample of the corpus's extracted rules, each with its source, to be labelled.

python -m benchmarks.extraction --seed 1 [--size 200] > sample.jsonl
python -m benchmarks.extraction --score labels.jsonl

docs/sources.md gives the method and the labels.
"""

import argparse
import json
import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from actual_rules.extraction.places import is_adr_path, place_of
from actual_rules.extraction.source import extract
from actual_rules.model.records import Rule

CORPUS = Path(__file__).parents[2] / "shared" / "corpus"
KINDS = ("agents", "claude", "copilot", "cursor", "adr")
LINES_ABOVE, LINES_BELOW = 8, 6


def corpus_sources() -> Iterator[tuple[Path, str]]:
    """Each file with the path that it has in its own repository."""
    for folder in sorted(each for kind in KINDS for each in (CORPUS / kind).iterdir()):
        for file in sorted(each for each in folder.rglob("*") if each.is_file()):
            path = file.relative_to(folder).as_posix().removesuffix(".txt")
            path = re.sub(r"(^|/)(claude|cursor|github)/", r"\1.\2/", path)
            if place_of(path) or is_adr_path(path):
                yield file, path


def sample(seed: int, size: int) -> Iterator[dict[str, object]]:
    rules = [
        (file, rule)
        for file, path in corpus_sources()
        for each in extract(file.read_bytes(), path)
        for rule in each.document.rules
    ]
    for number, (file, rule) in enumerate(random.Random(seed).sample(rules, size), 1):
        yield {
            "number": number,
            "source": f"{file.relative_to(CORPUS)}:{rule.line}",
            "rule": rule.wording,
            "examples": [example._asdict() for example in rule.examples],
            "excerpt": _excerpt(file, rule),
        }


def _excerpt(file: Path, rule: Rule) -> str:
    """The lines around the rule, whose own are marked, under the nearest heading above them."""
    lines = file.read_text("utf-8-sig").split("\n")
    start = max(rule.line - 1 - LINES_ABOVE, 0)
    last = max(rule.line, rule.last_line)
    heading = [line for line in lines[:start] if re.match(r"#{1,6} ", line)][-1:]
    shown = [
        f"{'>>' if rule.line <= number <= last else '  '} {line}"
        for number, line in enumerate(lines[start : last + LINES_BELOW], start + 1)
    ]
    return "\n".join([*(f"   {line}\n   [...]" for line in heading), *shown])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=200)
    parser.add_argument("--score", type=Path, help="Count the `label` of each line of this file.")
    options = parser.parse_args()
    if options.score:
        lines = options.score.read_text("utf-8").splitlines()
        for label, count in Counter(json.loads(line)["label"] for line in lines).most_common():
            print(f"{label}: {count} ({count / len(lines):.1%})")
    else:
        for entry in sample(options.seed, options.size):
            print(json.dumps(entry, ensure_ascii=False))


if __name__ == "__main__":
    main()
