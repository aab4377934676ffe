import os
import re
import shutil
import subprocess

import pytest

from actual_rules import import_graph, load
from tests.checks.support import forbid, require
from tests.graph.support import empty, governed, importing

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")


@pytest.fixture
def shop(repo):
    files = empty("src/orders/b.ts src/web/b.ts src/store/sql/a.ts") | {
        "src/web/a.ts": importing("../orders/a", "../orders/b", "react"),
        "src/orders/a.ts": "import type A from '../store/a'\n",
        "src/store/a.ts": importing("./sql/a", "../web/b", "./gone"),
    }
    governed(repo, require(layers=["src/web", "src/orders", "src/store"]), files)
    return repo


def test_the_terminal_shows_folders_counts_and_what_breaks_a_rule(shop):
    assert shop.run("graph").out.split("\n") == [
        "src/web/",
        "  └─▶ src/orders/  2",
        "src/orders/",
        "  └─▶ src/store/   1",
        "src/store/",
        "  └─✗ src/web/     1 (1 against R-1)",
        "",
        "src/store/a.ts:2 imports src/web/b.ts, against shape::R-1",
        "",
        "5 imports between files; 1 against a rule; 1 unresolved, which --json lists.",
        "",
    ]


def test_json_has_each_edge_between_files(shop):
    data = shop.run("graph", "src/orders", "--json").json
    edge = {"from": "src/orders/a.ts", "to": "src/store/a.ts", "line": 1, "types_only": True}
    assert data == {"edges": [edge], "violations": [], "unresolved": []}
    data = shop.run("graph", ".", "--format", "json", cwd="src/store").json
    assert data["violations"][0]["rules"] == ["shape::R-1"]
    assert data["unresolved"] == [{"path": "src/store/a.ts", "line": 3, "module": "./gone"}]


def test_mermaid_and_dot_mark_the_broken_edge(shop):
    mermaid = shop.run("graph", "--format", "mermaid").out
    assert 'n2 -->|"1 (1 against R-1)"| n0\n  linkStyle 2 stroke' in mermaid
    dot = shop.run("graph", "--format", "dot").out
    assert '"src/web/" -> "src/orders/" [label="2"]' in dot
    assert '"src/store/" -> "src/web/" [label="1 (1 against R-1)", color=' in dot


def test_a_name_stays_text_in_every_format(repo):
    repo.write(
        {'a"]</script>#/a.ts': importing("../../b/a"), "b/a.ts": "", "c/a.ts": importing("../b/a")}
    )
    found = import_graph(load(repo.root))
    assert '["a#34;#93;#60;/"]' in found.as_mermaid()
    assert '"a\\"]</"' in found.as_dot()
    assert found.as_html().count("</script>") == 2


def test_an_exempt_import_is_not_marked(shop):
    shop.write({"src/store/a.ts": "import '../web/b' // actual-ignore R-1: for now\n"})
    assert not import_graph(load(shop.root)).broken


def test_a_folder_that_does_not_exist_is_an_error(shop):
    result = shop.run("graph", "nowhere")
    assert result.code and "nowhere is not a folder" in result.err


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_the_page_opens_a_folder_on_a_click(shop, tmp_path):
    clicks = """<script>
    const click = name => document.querySelector(`[data-name="${name}"]`)
        .dispatchEvent(new MouseEvent("click"));
    addEventListener("hashchange", () => click("src/store/"), {once: true});
    click("src/");
    </script>"""
    page = tmp_path / "graph.html"
    page.write_text(shop.run("graph", "--format", "html").out + clicks)
    quiet = ("background-networking", "component-update", "sync", "gpu", "quic")
    options = ["--headless", "--no-first-run", *(f"--disable-{each}" for each in quiet)]
    options += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    options += [f"--user-data-dir={tmp_path}/profile", "--virtual-time-budget=2000", "--dump-dom"]
    shown = subprocess.run(
        [CHROMIUM, *options, page.as_uri()], capture_output=True, text=True, timeout=120
    ).stdout
    boxes = re.findall(r'<g class="box[^>]*data-name="([^"]+)"', shown)
    assert sorted(boxes) == ["src/orders/", "src/store/a.ts", "src/store/sql/", "src/web/"]
    assert shown.count('<g class="edge broken"') == 1
    assert "src/store/a.ts:2 → src/web/b.ts breaks shape::R-1" in shown


def lints(repo):
    found = repo.run("rules", "validate", "--json").json["findings"]
    return [(each["code"], each["path"], each["line"]) for each in found]


def test_validate_reports_an_internal_import_that_leads_nowhere(shop):
    assert lints(shop) == [("IMP001", "src/store/a.ts", 3)]
    shop.write({".gitignore": "gone.ts\n"})
    assert lints(shop) == []
    (shop.root / "src/web/b.ts").unlink()
    assert lints(shop) == [("IMP001", "src/store/a.ts", 2)]


def test_validate_reads_imports_only_for_a_check_that_needs_them(repo):
    governed(repo, forbid(text="TODO"), {"a.ts": importing("./gone"), "tsconfig.json": "{"})
    assert lints(repo) == []


def test_validate_reports_a_misspelt_layer_and_a_broken_config(repo):
    files = {"web/a.ts": importing("b"), "store/a.ts": "", "tsconfig.json": "{"}
    governed(repo, require(layers=["web", "stor"]), files)
    assert [code for code, *_ in lints(repo)] == ["IMP003", "IMP002"]
