"""What the end-of-turn judge sends, and how well a model decides, after `rules import` alone.

    python -m benchmarks.judge CHECKOUTS CASES.json [--commits N]
    python -m benchmarks.judge CHECKOUTS CASES.json --runner NAME [--model NAME]

The first form calls no model. It takes each recent commit for a turn, and looks for each
violation's rule among those sent. The second has a model judge a sample of both.
CHECKOUTS holds a clone of each case's repository, under its name. None of them is changed.
"""

import argparse
import json
import tempfile
from collections import Counter
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from statistics import mean, median

from actual_rules import check_diff, import_rules, load
from actual_rules.changes.commits import recent_commits
from actual_rules.extraction.twins import twin_key
from actual_rules.gates.cost import DryJudge, commit_diff
from actual_rules.gates.reports.builder import HookPolicy
from actual_rules.judge.model_judge import ModelJudge
from actual_rules.model.text import one_line
from actual_rules.runners.choose import choose_runner
from benchmarks.enforcement import checkout_for, fresh_clone, git

TURN_LINES = 400  # A commit that changes more lines than this is more than a usual turn.
SAMPLED_CASES, SAMPLED_COMMITS = 3, 4  # For each repository.


def imported(checkout, folder):
    if not folder.exists():
        import_rules(load(fresh_clone(checkout, folder)))
        # A partial copy of a repository may lack its largest files.
        if absent := git(folder, "ls-files", "--deleted").splitlines():
            git(folder, "update-index", "--skip-worktree", "--", *absent)
        git(folder, "add", "--force", ".actual")
        git(folder, "commit", "-qm", "Import the rules")
    return load(folder)


def merged_commits(rules, count):
    """Each commit before the import, with its diff and its number of changed lines."""
    for commit in recent_commits(rules.root, count + 1)[1:]:
        if diff := commit_diff(rules.root, commit):
            lines = (line for file in diff.files for hunk in file.hunks for line in hunk.lines)
            yield commit, diff, sum(line[0] != " " for line in lines)


@contextmanager
def applied(root, edit):
    path = Path(root, edit["path"])
    before = path.read_bytes() if path.exists() else None
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((before + b"\n" if before else b"") + edit["append"].encode())
    try:
        yield
    finally:
        path.unlink() if before is None else path.write_bytes(before)


def copies_of_broken_rule(rules, case):
    placed = [(document, rule) for document in rules.active for rule in document.rules]
    keys = {
        twin_key(rule)
        for document, rule in placed
        if document.file == case["source"]
        and rule.line <= case["line"] <= max(rule.line, rule.last_line)
    }
    return [(document, rule) for document, rule in placed if twin_key(rule) in keys]


def turn(rules, judge, diff=None):
    return check_diff(rules, diff, judge=judge, hook=HookPolicy())


def measure_cost(rules, cases, options, turns, counts):
    for _, diff, lines in merged_commits(rules, options.commits):
        report = turn(rules, judge := DryJudge(), diff)
        turns.append((lines, len(judge.calls), len("".join(judge.calls).encode())))
        counts["commits judged in part"] += any("too large" in g.reason for g in report.gaps)
    for case in cases:
        with applied(rules.root, case["breaks"]):
            turn(load(rules.root), judge := DryJudge())
        copies = copies_of_broken_rule(rules, case)
        is_sent = any(one_line(rule.statement) in "".join(judge.calls) for _, rule in copies)
        counts.update({"violations": 1, "broken rule sent": is_sent})
        if options.verbose and not is_sent:
            print("NOT SENT", case["repository"], f"{case['source']}:{case['line']}")


def measure_accuracy(rules, cases, options, counts):
    judge = ModelJudge(lambda: choose_runner(options.runner, options.model))

    def record(name, report, **results):
        counts.update(results, undecided=any(gap.is_fault for gap in report.gaps))
        if options.verbose:
            print(name, results)
            for each in (*report.blocking, *report.advisories):
                print("   ", "BLOCK" if each.blocks else "advice", each.rule.wording[:150])
                print("       ", each.findings[:1])

    for case in cases[::2][:SAMPLED_CASES]:
        with applied(rules.root, case["breaks"]):
            report = turn(load(rules.root), judge)
        keys = {document.rule_key(rule) for document, rule in copies_of_broken_rule(rules, case)}
        found = [v for v in report.verdicts if v.key in keys and v.ruling != "conforming"]
        results = {"caught": bool(found), "violations_blocked": bool(report.blocking)}
        record(f"{case['source']}:{case['line']}", report, violations=1, **results)
    usual = (each for each in merged_commits(rules, 100) if each[2] <= TURN_LINES)
    reports = ((commit, turn(rules, judge, diff)) for commit, diff, _ in usual)
    asked = ((c, report) for c, report in reports if report.judge.calls or report.judge.cached)
    for commit, report in islice(asked, SAMPLED_COMMITS):
        results = {"commits_blocked": bool(report.blocking), "advised": bool(report.advisories)}
        record(commit.id[:10], report, commits=1, **results)


def show_turns(name, turns):
    if turns:
        _, calls, sizes = zip(*turns, strict=True)
        print(
            f"{name}: {len(turns)} commits; calls: median {median(calls):g}, most {max(calls)};",
            f"KB: mean {mean(sizes) / 1000:.1f}, median {median(sizes) / 1000:.1f}",
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", type=Path)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--commits", type=int, default=20, help="for each repository")
    parser.add_argument("--runner", help="measure accuracy, with this runner")
    parser.add_argument("--model")
    parser.add_argument("--keep", type=Path, help="clone into this folder, and reuse the clones")
    parser.add_argument("--verbose", action="store_true", help="print each case")
    options = parser.parse_args()
    by_checkout = {}
    for case in json.loads(options.cases.read_text()):
        by_checkout.setdefault(checkout_for(options.checkouts, case), []).append(case)
    turns, counts = [], Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for checkout, cases in by_checkout.items():
            rules = imported(checkout, (options.keep or Path(scratch)) / checkout.name)
            if options.runner:
                measure_accuracy(rules, cases, options, counts)
            else:
                measure_cost(rules, cases, options, own := [], counts)
                show_turns(checkout.name, own)
                turns += own
    show_turns("all", turns)
    show_turns(f"up to {TURN_LINES} lines", [each for each in turns if each[0] <= TURN_LINES])
    print(dict(counts))


if __name__ == "__main__":
    main()
