"""Our hook definitions, run by pre-commit itself."""

import os
import subprocess
import sys

import yaml

from tests.support.repo import ACTUAL, PROJECT, Repo

# pre-commit installs the hook repository into a new environment. This stand-in has our manifest
# and nothing to download or build, so the `actual` that its entries find is the one under test.
_BACKEND = """\
import pathlib, zipfile

def build_wheel(folder, config_settings=None, metadata_directory=None):
    name = "hooks-1-py3-none-any.whl"
    with zipfile.ZipFile(pathlib.Path(folder, name), "w") as wheel:
        metadata = "Metadata-Version: 2.1\\nName: hooks\\nVersion: 1\\n"
        wheel.writestr("hooks-1.dist-info/METADATA", metadata)
        wheel.writestr("hooks-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr("hooks-1.dist-info/RECORD", "")
    return name
"""
_PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'


def test_the_hooks_fail_on_a_broken_rule_and_on_drift(repo, tmp_path):
    hooks = Repo.create(tmp_path / "hooks")
    manifest = (PROJECT / ".pre-commit-hooks.yaml").read_text(encoding="utf-8")
    hooks.write(
        {".pre-commit-hooks.yaml": manifest, "backend.py": _BACKEND, "pyproject.toml": _PYPROJECT}
    )
    hooks.commit()
    entry = {
        "repo": str(hooks.root),
        "rev": hooks.git("rev-parse", "HEAD").strip(),
        "hooks": [{"id": "actual-validate"}, {"id": "actual-sync"}, {"id": "actual-check"}],
    }
    repo.write({".pre-commit-config.yaml": yaml.safe_dump({"repos": [entry]})})

    def outcomes():
        repo.git("add", "-A")
        path = os.pathsep.join([os.path.dirname(ACTUAL), os.environ["PATH"]])
        done = subprocess.run(
            [sys.executable, "-m", "pre_commit", "run"],
            cwd=repo.root,
            env={
                **os.environ,
                "PATH": path,
                "PIP_NO_INDEX": "1",
                "VIRTUALENV_NO_PERIODIC_UPDATE": "1",
            },
            capture_output=True,
            text=True,
        )
        lines = done.stdout.splitlines()
        return [line[-6:] for line in lines if line.startswith("actual ") and "....." in line]

    repo.rule("money", "Money", "MUST: Hold cents.")
    repo.rule("time", "Time", "MUST: Store UTC.")
    repo.run("sync")
    assert outcomes() == ["Passed", "Passed", "Passed"]
    repo.commit()
    (repo.root / ".actual/rules/time.md").unlink()
    assert outcomes() == ["Passed", "Failed", "Passed"]
    repo.rule("money", "Money", "MUST: Hold cents.", "OUGHT: Round last.")
    repo.run("sync")
    assert outcomes()[0] == "Failed"
