"""Documents that declare no scope: found by evidence, and silent without it."""

import pytest

from actual_rules import load
from actual_rules.selectors.lexical.words import terms
from actual_rules.selectors.selection import governing
from tests.selection.support import add_headerless, add_topics, selection, slugs
from tests.support.repo import Link

SIGNER = """import jwt
class TokenSigner:
    '''Issues and verifies OAuth access tokens: each JWT is signed with RS256.'''
    def sign_access_token(self, claims): return jwt.encode(claims, self.key, "RS256")
    def verify_token(self, token): return jwt.decode(token, self.key, ["RS256"])
"""
UNRELATED = " ".join(a + b + c for a in "bdfgk" for b in ("ar", "ol", "um", "ix") for c in "bdkmp")


@pytest.fixture
def topics(repo):
    add_topics(repo)
    return repo


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        ("Rotate the key that signs access tokens", ["tokens"]),
        ("Store the amount in cents", ["money"]),
        ("Throttle anonymous callers at the gateway", ["limits"]),
        ("Change the colour of the logo", []),
        ("Fix a typo in the README", []),
        ("the of and", []),
    ],
)
def test_a_plan_gets_what_its_words_support(topics, plan, expected):
    assert slugs(topics, plan) == expected


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("billing/invoices/deep/er/zebra.py", ["money"]),
        ("services/billing/invoices/zebra.py", ["money"]),
        ("auth/token_signer.py", ["tokens"]),
        ("tests/test_zebra.py", ["testing"]),
        ("web/zebra.test.ts", []),
        ("billing/zebra.py", []),
        ("assets/token.png", []),
        ("README.md", []),
        ("docs/rate-limits.md", []),
    ],
)
def test_a_file_is_judged_by_its_path(topics, file, expected):
    assert slugs(topics, "--file", file) == expected


@pytest.mark.parametrize(
    ("title", "file"),
    [
        ("Pin Actions in CI Workflows", ".github/workflows/ci.yml"),
        ("Ship Minimal Docker Images", "Dockerfile"),
        ("Write Documentation in Plain English", "docs/guide/intro.md"),
        ("Style with CSS Variables", "web/styles/button.css"),
        ("Build React Components as Functions", "web/components/Switch.tsx"),
        ("Keep Database Migrations Reversible", "db/migrations/0001_init.sql"),
        ("Provision with Terraform", "infra/main.tf"),
    ],
)
def test_a_decision_about_a_kind_of_file_finds_that_kind(topics, title, file):
    add_headerless(topics, "kind", title, f"all work on how we {title.lower()}", "MUST: Breathe.")
    assert slugs(topics, "--file", file) == ["kind"]


def test_one_rare_word_of_a_rule_finds_a_long_document(topics):
    rules = (f"MUST: Mind {UNRELATED}.", "MUST: Send an idempotency key.")
    add_headerless(topics, "long", "Payments", "charges", *rules)
    assert slugs(topics, "idempotency") == ["long"]
    assert slugs(topics, "Explain idempotency in the onboarding slides") == []


def test_a_file_is_judged_by_its_text(topics):
    topics.write({"src/zebra.py": SIGNER, "src/linked.py": Link("zebra.py")})
    assert slugs(topics, "--file", "src/zebra.py") == ["tokens"]
    rules = load(topics.root)
    assert not governing(rules, files=["src/linked.py"]).matches
    assert not governing(rules, files=["src/zebra.py"], content_of=lambda _: "").matches
    assert governing(rules, files=["src/gone.py"], content_of=lambda _: SIGNER).matches


@pytest.mark.parametrize("folder", ["jobs", "src", "deploy/charts"])
@pytest.mark.parametrize("name", ["zebra.py", "zebra.yaml"])
def test_the_scope_sentences_folder_holds_whatever_the_file_says(topics, folder, name):
    add_headerless(topics, "here", "Stay Calm", f"everything in `{folder}/`", "MUST: Breathe.")
    topics.write({f"{folder}/far/{name}": UNRELATED})
    assert slugs(topics, "--file", f"{folder}/far/{name}") == ["here"]
    assert slugs(topics, f"Make {folder}/far/{name} a good deal faster") == ["here"]


def test_a_path_that_a_document_leaves_out_is_no_evidence(topics):
    verify = "grep -rn eval services/core/ | grep -v third/party/"
    scope = "`services/core/`, except `old/stuff/`"
    add_headerless(topics, "calm", "Stay Calm", scope, "MUST: Breathe.", verify=verify)
    assert slugs(topics, "--file", "services/core/a.py") == ["calm"]
    assert slugs(topics, "--file", "old/stuff/a.py", "--file", "third/party/a.py") == []


def test_the_one_folder_that_verify_searches_is_enough(topics):
    verify = 'grep -rn "eval(" services/core/ --include="*.py"'
    add_headerless(topics, "calm", "Stay Calm", "sensitive code", "MUST: Breathe.", verify=verify)
    assert slugs(topics, "--file", "services/core/a.py") == ["calm"]
    assert slugs(topics, "--file", "services/core/notes.md") == []


def test_a_decision_is_selected_whole_with_its_nearest_document_first(topics):
    for slug, rule in {"a": "Give entries a lifetime.", "b": "Evict a changed product."}.items():
        add_headerless(topics, slug, f"Cache in Redis: {slug}", "caches", f"MUST: {rule}")
    assert slugs(topics, "Evict products from the Redis cache") == ["b", "a"]


def test_the_floor_comes_from_the_flag_then_the_config(topics):
    plan = "Answer the header question on tokens"
    everything = slugs(topics, plan, "--min-score", "0")
    assert len(everything) == 2
    topics.run("config", "set", "rules_min_score", "5")
    assert slugs(topics, plan) == []
    assert slugs(topics, plan, "--min-score", "0") == everything


def test_an_edited_rule_is_found_at_once(topics):
    assert slugs(topics, "Compress the thumbnails") == []
    add_headerless(topics, "money", "Thumbnails", "images", "MUST: Compress thumbnails.")
    assert slugs(topics, "Compress the thumbnails") == ["money"]


@pytest.mark.parametrize(
    ("title", "rule", "plan"),
    [
        ("Хранение паролей", "Хешируйте пароли перед сохранением.", "Добавить сброс пароля"),
        ("数据库迁移", "每个数据库迁移都必须可以回滚。", "为订单表添加数据库迁移"),
        ("パスワード管理", "パスワードは暗号化する。", "パスワードの再設定を追加する"),
        ("비밀번호 저장", "비밀번호는 해시한다.", "비밀번호를 재설정한다"),
        ("Données privées", "Chiffrer les données privées.", "Exporter les donnees privees"),
        ("भुगतान सुरक्षा", "भुगतान को एन्क्रिप्ट करें।", "नया भुगतान जोड़ें"),
    ],
)
def test_other_scripts_are_matched(topics, title, rule, plan):
    topics.rule("foreign", title, f"MUST: {rule}")
    assert slugs(topics, plan) == ["foreign"]


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("parseHTTPHeaders", "parsing the http header"),
        ("user_IDs", "user id"),
        ("naïve café", "naive cafe"),
        ("localisation", "locales"),
    ],
)
def test_spellings_of_the_same_words_give_the_same_terms(text, same):
    assert terms(text) == terms(same) != []


def test_terms_keep_apart_what_only_looks_alike():
    assert terms("S3 i18n") == ["s3", "i18n"]
    assert not set(terms("local author contains")) & set(terms("locale authorize container"))


def test_the_reason_quotes_the_evidence_and_the_points_add_up(topics):
    found = selection(topics, "--file", "billing/invoices/test_total.py", "--explain")
    evidence = {each["slug"]: each for each in found["explain"]["evidence"]}["money"]
    assert "its scope sentence takes in `billing/invoices`" in evidence["reason"]
    points = {each["field"]: each["weighted"] for each in evidence["contributions"]}
    assert points["role"] < 0
    assert sum(points.values()) == pytest.approx(evidence["score"], abs=0.01)


def test_results_do_not_depend_on_the_process(topics):
    arguments = ("rules", "select", "--json", "--explain", "--no-rank", "--rebuild", "--min-score")
    plan = "Test the tokens and invoice amounts at the gateway"
    runs = [topics.spawn(*arguments, 0, plan, env={"PYTHONHASHSEED": seed}) for seed in "12"]
    assert len(runs[0].json["selected"]) == 4
    assert runs[0].out == runs[1].out
