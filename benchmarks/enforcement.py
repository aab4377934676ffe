"""How many violations of a team's own rules are caught after `rules import` and `rules enforce`.

    python -m benchmarks.enforcement CHECKOUTS CASES.json [--history N] [--replay N]

CHECKOUTS holds a clone of each case's repository, under its name. None of them is changed.
"""

import argparse
import json
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from actual_rules import check_diff, enforce, import_rules, load
from actual_rules.checks.check_set import scoped_checks
from actual_rules.gates.history import replay


def git(folder, *arguments):
    identity = ("-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com")
    command = ["git", "-C", str(folder), *identity, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def checkout_for(checkouts, case):
    """Rules move between commits, so a repository may have several checkouts: NAME, NAME-2."""
    name = case["repository"].split("/")[1]
    folders = [checkouts / name, *sorted(checkouts.glob(f"{name}-*"))]
    return next(folder for folder in folders if (folder / case["source"]).exists())


def fresh_clone(checkout, folder, commit="HEAD"):
    if not folder.exists():
        git(checkout, "clone", "-q", "--shared", "--no-checkout", ".", str(folder))
    git(folder, "reset", "-q", git(checkout, "rev-parse", commit))
    git(folder, "checkout-index", "--all", "--force", "--index")
    git(folder, "clean", "-qfdx")
    # A mirror may lack its largest files, which must not look deleted.
    git(
        folder,
        "update-index",
        "--skip-worktree",
        "--",
        *git(folder, "ls-files", "--deleted").splitlines(),
    )
    return folder


def adopt_checks(folder, options):
    import_rules(load(folder))
    started = time.perf_counter()
    drafts = options.drafts and options.drafts / f"{folder.name}.json"
    model = None
    if options.runner:
        from actual_rules import model_calls

        model = model_calls(options.runner)
    if options.offline:
        result = enforce(load(folder), history=options.history, model=model)
    if drafts and drafts.exists():
        checks = json.loads(drafts.read_text())["checks"]
        result = enforce(load(folder), drafts=checks, history=options.history)
    return result, time.perf_counter() - started


def flagged(folder, edit):
    """The verdicts that checks give against text appended to a file."""
    path = folder / edit["path"]
    before = path.read_bytes() if path.exists() else None
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((before + b"\n" if before else b"") + edit["append"].encode())
    try:
        verdicts = check_diff(load(folder)).verdicts
    finally:
        path.unlink() if before is None else path.write_bytes(before)
    return [each for each in verdicts if each.ruling != "conforming"]


def outcome(folder, case):
    """A violation is caught by a rule that its conforming twin does not break."""
    broken, kept = flagged(folder, case["breaks"]), flagged(folder, case["keeps"])
    catching = [each for each in broken if each.key not in {other.key for other in kept}]
    return {
        "caught": bool(catching),
        "blocked": any(each.blocks for each in catching),
        "twin flagged": bool(kept),
        "twin blocked": any(each.blocks for each in kept),
    }, [f"{each.rule.statement[:90]} [{each.span[:40]}]" for each in kept]


def later_commits_blocked(checkout, folder, options):
    """Adopt checks as the repository was some commits ago, and replay the commits since."""
    start = git(checkout, "rev-list", "--no-merges", "-1", f"--skip={options.replay}", "HEAD")
    if not start:
        return {}
    adopt_checks(fresh_clone(checkout, folder, start), options)
    documents = load(folder).active
    binding = {(d.slug, r.id) for d in documents for r in d.rules if r.binding}
    checks = [
        c
        for c in scoped_checks(documents)
        if (c.slug, c.check.rule) in binding and not c.check.advisory
    ]
    fresh_clone(checkout, folder)
    replays = replay(load(folder), checks, options.replay)
    stopped = {commit for each in replays for commit, _ in each.stopped}
    return {
        "commits": options.replay,
        "commits blocked": len(stopped),
        "blocking checks then": len(checks),
    }


def measure(checkout, cases, folder, options):
    result, seconds = adopt_checks(fresh_clone(checkout, folder), options)
    card = result.scorecard
    row = Counter(
        cases=len(cases),
        rules=len(card.rules),
        checked=len(card.by("checks")),
        linted=len(card.by("other_tools")),
        seconds=round(seconds),
    )
    git(folder, "add", "--force", ".actual")
    git(folder, "commit", "-qm", "Enforce the rules")
    for case in cases:
        counts, alarms = outcome(folder, case)
        row.update(counts)
        if options.verbose:
            print(
                "caught" if counts["caught"] else "MISSED",
                f"{case['source']}:{case['line']}",
                *(f"\n  ALARM {each}" for each in alarms),
            )
    row.update(later_commits_blocked(checkout, folder, options) if options.replay else {})
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", type=Path)
    parser.add_argument("cases", type=Path, nargs="+")
    parser.add_argument("--history", type=int, default=100, help="commits that the proof replays")
    parser.add_argument("--replay", type=int, default=0, help="later commits to count blocks in")
    parser.add_argument("--runner", help="also draft with this runner")
    parser.add_argument("--drafts", type=Path, help="a folder with an agent's NAME.json for each")
    parser.add_argument("--no-offline", dest="offline", action="store_false")
    parser.add_argument("--only", action="append", help="only the checkout of this name")
    parser.add_argument("--keep", type=Path, help="clone into this folder, and leave the clones")
    parser.add_argument("--verbose", action="store_true", help="print each case")
    options = parser.parse_args()
    by_checkout = {}
    for case in (each for file in options.cases for each in json.loads(file.read_text())):
        by_checkout.setdefault(checkout_for(options.checkouts, case), []).append(case)
    total = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for checkout, cases in by_checkout.items():
            if checkout.name in (options.only or [checkout.name]):
                row = measure(
                    checkout, cases, (options.keep or Path(scratch)) / checkout.name, options
                )
                print(checkout.name, dict(row), flush=True)
                total.update(row)
    print("total", dict(total))


if __name__ == "__main__":
    main()
