"""Builds the repositories on which selection is scored, each with its labelled cases."""

import json
import os
import shutil
import subprocess
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from actual_rules import RuleSet, import_rules, load
from actual_rules.selectors.evaluation import GoldenCase

HERE = Path(__file__).resolve().parent
CORPUS = HERE.parents[1] / "shared" / "corpus"
_TOOL_FOLDERS = {
    "claude": "claude/rules",
    "copilot": "github/instructions",
    "cursor": "cursor/rules",
}

Cases = list[dict[str, Any]]


class Bench(NamedTuple):
    """A repository that is ready to be scored."""

    kind: str  # `generated`, the same but `hinted`, `imported` or `invented`.
    name: str
    rules: RuleSet
    cases: list[GoldenCase]

    @property
    def limit(self) -> int:
        """Decisions are selected with the default of `rules select --by-adr`, documents with 5."""
        return 10 if self.cases[0].by_decision else 5


def benches(work: Path, kinds: Collection[str], checkouts: Path | None = None) -> Iterator[Bench]:
    """The invented sets, and the corpus's where it lies beside the project, built under `work`.

    A repository's files have their text if `checkouts` has a folder of its name, and else none.
    """
    for kind, name, source in _sources():
        if kind not in kinds:
            continue
        root = work / kind / name
        if kind == "invented":
            cases = _invented(source, root)
        else:
            names = (source / "files.txt").read_text(encoding="utf-8").splitlines()
            _fill(root, names, checkouts / name if checkouts else None)
            cases = json.loads((source / "cases.json").read_text(encoding="utf-8"))
            if kind == "imported":
                _import_rules(source, root, cases)
            else:
                _copy_rules(source / "rules", root / ".actual/rules")
            if kind == "hinted":
                shutil.copyfile(source / "hints.yaml", root / ".actual/hints.yaml")
        yield Bench(kind, name, load(root), [GoldenCase(**case) for case in cases])


def _sources() -> Iterator[tuple[str, str, Path]]:
    for cases in sorted(CORPUS.glob("*/*/cases.json")):
        folder = cases.parent
        for kind in ("generated", "hinted") if folder.parent.name == "actual" else ("imported",):
            yield kind, folder.name.partition("+")[2], folder
    for file in sorted((HERE / "selection_sets").glob("*.yaml")):
        yield "invented", file.stem, file


def _fill(root: Path, names: list[str], checkout: Path | None = None) -> None:
    """A repository with these files and no history, in which a selector could find the answers."""
    subprocess.run(["git", "init", "-q", str(root)], check=True)
    for folder in {os.path.dirname(name) for name in names}:
        os.makedirs(root / folder, exist_ok=True)
    for name in names:
        if checkout and (checkout / name).is_file():
            shutil.copyfile(checkout / name, root / name)
        else:
            open(f"{root}/{name}", "a").close()


def _copy_rules(source: Path, target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(source, target, copy_function=shutil.copyfile)


def _import_rules(folder: Path, root: Path, cases: Cases) -> None:
    """Import the set's rule files, and turn the cases' file names into slugs."""
    stored = _TOOL_FOLDERS[folder.parent.name]
    _copy_rules(folder / stored, root / f".{stored}")
    if import_rules(load(root), [f".{stored}"]).failures:
        raise RuntimeError(f"the rules of {folder.name} could not be imported")
    slugs = {document.source_path: document.slug for document in load(root).documents}
    for case in cases:
        for label in ("expected", "optional"):
            # A source that gave no document still counts, under its own name, as missed.
            case[label] = [slugs.get(f".{stored}/{name}", name) for name in case[label]]


def _invented(file: Path, root: Path) -> Cases:
    written = yaml.safe_load(file.read_text(encoding="utf-8"))
    _fill(root, written["files"].split())
    (root / ".actual/rules").mkdir(parents=True)
    slugs: dict[str, list[str]] = {}
    for name, decision in written["decisions"].items():
        for aspect in decision["documents"]:
            slug = f"cross-cutting-{aspect.lower().replace(' ', '-')}-{len(slugs):04x}"
            text = _document(decision, aspect)
            (root / f".actual/rules/{slug}.md").write_text(text, encoding="utf-8")
            slugs.setdefault(name, []).append(slug)
            slugs[f"{name}/{aspect}"] = [slug]
    return [
        {
            **case,
            "name": f"plan-{number}",
            "expected": [s for n in case["expected"] for s in slugs[n]],
        }
        for number, case in enumerate(written["plans"], 1)
    ]


def _document(decision: dict[str, Any], aspect: str) -> str:
    scope = {"version": 2, "metadata": {"scope": {"paths": decision.get("paths")}}}
    header = f"---\n{yaml.safe_dump(scope)}---\n" if "paths" in decision else ""
    lead = decision.get("for", "all files matching the configured scope")
    rules = enumerate(decision["documents"][aspect], 1)
    bullets = "".join(f"- **R-{number:03}** {rule}\n" for number, rule in rules)
    verify = f"\n### Verify\n\n```bash\n{decision['verify']}\n```\n" if "verify" in decision else ""
    return (
        f"{header}# {decision['title']}: {aspect}\n\nThese rules are ALWAYS ACTIVE for {lead}.\n\n"
        f"### Rules\n\n{bullets}{verify}"
    )
