"""Guards selection's quality, a little below what is measured with no checkouts."""

import pytest

from benchmarks.quality import figures, results_of
from benchmarks.quality_sets import benches
from tests.support.corpus import needs_corpus


@pytest.mark.parametrize(
    ("kind", "floors"),
    [
        pytest.param("invented", [0.9]),
        pytest.param("generated", [0.66, 0.7, 0.77], marks=needs_corpus),
        pytest.param("hinted", [0.76, 0.82, 0.87], marks=needs_corpus),
        pytest.param("imported", [0.55], marks=needs_corpus),
    ],
)
def test_selection_keeps_its_quality_on_empty_files(tmp_path, kind, floors):
    measured = figures([(bench, results_of(bench)) for bench in benches(tmp_path, [kind])])
    pairs = zip(measured.items(), floors, strict=True)
    assert [(title, value) for (title, value), floor in pairs if value < floor] == []
