import pytest

from actual_rules.adoption.analysis.frameworks import FRAMEWORKS
from actual_rules.adoption.packs.pack import bundled_names, bundled_pack
from actual_rules.checks.compiled import CompiledCheck
from actual_rules.checks.source import Source
from actual_rules.checks.validation import check_problems, fails_example
from actual_rules.parsing.document import parse_document
from tests.adoption.samples import UNTAILORED, preview, proposed

DOCUMENTS = {
    name.removesuffix(".md"): parse_document(text.encode(), name)
    for pack in bundled_names()
    for name, text in bundled_pack(pack).documents.items()
}
SAFE, SHELL = "import subprocess\n", "import subprocess\nsubprocess.run(line, shell=True)\n"
NO_SHELL = "pack/python-no-shell"


def test_every_binding_rule_has_a_reason_and_a_check_whose_examples_hold():
    for document in DOCUMENTS.values():
        assert document.lead and document.adr_id == f"pack/{document.slug}"
        assert not document.warnings and not check_problems(document)
        proven = {check.rule for check in document.checks if check.bad and check.good}
        assert {rule.id for rule in document.rules} == proven
    assert len({document.title for document in DOCUMENTS.values()}) == len(DOCUMENTS)


def test_packs_name_only_frameworks_that_analysis_knows():
    named = {
        name for pack in bundled_names() for name in bundled_pack(pack).manifest.when.frameworks
    }
    assert named and named <= FRAMEWORKS.keys()


TITLE = "${{ github.event.issue.title }}"
STEPS = "jobs:\n a:\n  steps:\n  - {}"
FILL = "from shop.models import Order\ndef fill(apps, _):\n    {}\n    Order.objects.all()\n"
# For each decision, faults in their usual spellings, and then code that only looks like one.
CASES = {
    "python-no-shell": (
        ["subprocess.run(\n    line,\n    shell=True,\n)", "from os import system\nsystem(a)"],
        ["# never pass shell=True, or os.system(x)", "def run(shell=True): pass"],
    ),
    "python-sql-parameters": (
        [
            'db.execute(f"""\n  SELECT 1 FROM t\n  WHERE id = {id}""")',
            "db.execute(f\"insert into t values ('{a}', 1)\")",
            "db.execute('DELETE FROM t WHERE id = %d' % id)",
            "db.execute('UPDATE t SET a = {}'.format(a))",
            "db.fetchrow('SELECT 1 FROM t WHERE a = ' + a + ' LIMIT 1')",
        ],
        [
            'db.execute(f"SELECT 1 FROM {table} WHERE id = ?", [id])',
            'db.execute(f"INSERT INTO t VALUES ({placeholders})", row)',
            "db.execute('SELECT 1 FROM %s WHERE id = %%s' % table, [id])",
            'st.text(f"Rows where age > {age}")',
        ],
    ),
    "python-http-timeouts": (
        ["from requests import get\nget('a?b=1')", "requests.get(f(timeout=1), verify=False)"],
        ["requests.get(url, timeout=3)", "requests.get(url, **more)", "self.requests.get(key)"],
    ),
    "python-owned-tasks": (
        ["from asyncio import create_task\ncreate_task(\n  f()\n)"],
        ["[asyncio.create_task(f(x)) for x in xs]", "await asyncio.create_task(f())"],
    ),
    "python-import-path": (["sys.path += [a]", "sys.path[:0] = [a]"], ["print(sys.path)"]),
    "django-historical-models": (
        [FILL.format('print("Filling")')],
        [FILL.format("Order = apps.get_model(APP, NAME)")],
    ),
    "fastapi-private-errors": (
        ['except E as e: raise HTTPException(status.HTTP_500_ERROR, f"Failed: {e!r}")'],
        ["except E as e: raise HTTPException(400, str(e))"],
    ),
    "typescript-no-shell": (
        ["import { exec as run } from 'node:child_process'\nrun('ls ' + folder)"],
        ["pattern.exec(`${a}`)", "execSync(`ls`)", "execSync('ls ' + '-l')"],
    ),
    "typescript-sql-parameters": (
        ["await db?.query<Row>('SELECT 1 FROM t WHERE id = ' + id)"],
        ["db.query(sql`SELECT 1 WHERE id = ${id}`)", "db.query(`SELECT 1 WHERE id = $${n}`)"],
    ),
    "typescript-awaited-loops": (
        ["items?.forEach(\n  async function (item) {},\n)"],
        ["/** Not items.forEach(async ...) */", "items.forEach(asyncHandler)"],
    ),
    "react-stable-keys": (
        ["import { v4 as id } from 'uuid'\nf(<Row key={`a-${id()}`} />)"],
        ["const key = Math.random()"],
    ),
    "react-tokens-out-of-storage": (
        ["window.localStorage.setItem(ACCESS_TOKEN_KEY, a)", "localStorage.jwt = a"],
        ["localStorage.setItem('tokenCount', a)"],
    ),
    "actions-untrusted-input": (
        [STEPS.format(f"run: |\n      make\n      echo {TITLE}\n")],
        [STEPS.format(f"run: make\n    env:\n      T: {TITLE}\n    name: About {TITLE}")],
    ),
    "actions-pinned-actions": (
        [STEPS.format("uses: acme/ship/now@release/v1")],
        [STEPS.format("uses: ./.github/actions/setup"), STEPS.format("uses: docker://a@sha256:b")],
    ),
    "go-cancellable-requests": (
        ['return http.Get("https://a/b")'],
        ["resp, err := c.http.Get(url)", "// Unlike http.Get(url)"],
    ),
    "go-wrapped-errors": (
        ['if strings.Contains(err.Error(), "gone") {}'],
        ['fmt.Errorf("%w: %v", ErrBad, err)', "if token.Error() != nil {}"],
    ),
    "go-sql-parameters": (
        ['fmt.Sprintf("UPDATE users SET age = %d", age)', """f("select a from b where c='" + c)"""],
        ['fmt.Sprintf("DELETE failed for %s and id = %d", a, b)'],
    ),
    "go-main-exits": (
        ["package a\nfunc f() { log.Fatalf(a) }"],
        ["package main\nfunc f() { os.Exit(1) }"],
    ),
    "rust-async-never-blocks": (
        ["use std::thread::sleep;\nimpl A { pub async fn f(&self) -> B { sleep(a); } }"],
        ["async fn f() { spawn_blocking(|| std::thread::sleep(a)); }"],
    ),
    "java-sql-parameters": (
        ['run("update Order o set o.paid = 1 where o.id = " + id + " limit 1");'],
        [
            'log.warn("update failed for order and id=" + id);',
            'f("select a from b where c = " + C);',
        ],
    ),
    "spring-constructor-injection": (
        ['class A { @Autowired(required = false) @Qualifier("a") private A a; }'],
        ["class Shop { @Autowired public Shop(Orders orders) {} }"],
    ),
    "spring-proxied-methods": (
        ["@Transactional(readOnly = true)\n@SneakyThrows\nprivate List<A> a() throws E {}"],
        ["@Transactional class A { private void a() {} }"],
    ),
}


@pytest.mark.parametrize("slug", CASES)
def test_checks_tell_faults_from_their_lookalikes(slug):
    document, (faults, others) = DOCUMENTS[slug], CASES[slug]
    checks = [CompiledCheck(check, document.scope) for check in document.checks]
    found = [text for text in faults + others if any(fails_example(c, text) for c in checks)]
    assert found == faults


@pytest.mark.parametrize("folder", ["docs", "apps/docs", "packages/scripts", "apps/vendor"])
def test_no_project_is_skipped_for_its_name(folder):
    document = DOCUMENTS["react-tokens-out-of-storage"]
    check = CompiledCheck(document.checks[0], document.scope)
    code, test = (Source(f"{folder}/{name}", check.check.bad) for name in ("a.ts", "a.test.ts"))
    assert check.applies_to(code) and check.find(code)
    assert not check.applies_to(test)


def test_a_rule_is_proposed_only_where_its_subject_comes_up(repo):
    repo.write({"a.py": "import asyncio\n"})
    assert not {NO_SHELL, "pack/python-owned-tasks"} & proposed(preview(repo)).keys()
    repo.write({"b.py": SAFE, "c.py": "task = asyncio.create_task(f())\n"})
    assert {NO_SHELL, "pack/python-owned-tasks"} <= proposed(preview(repo)).keys()


def test_a_rule_that_is_plainly_not_followed_is_left_out_with_the_reason(repo):
    repo.write({"a.py": SHELL, "b.py": SAFE})
    result = preview(repo)
    assert NO_SHELL not in proposed(result)
    assert {e["key"]: e["reason"] for e in result.json["omitted"]}[NO_SHELL].endswith("a.py")


def test_a_straggler_is_excepted_and_new_faults_are_caught(repo):
    repo.write({f"m{n}.py": SAFE for n in range(20)} | {"[old]/{a,b}.py": SHELL})
    repo.run(*UNTAILORED)
    assert repo.run("impl-check", "--all").code == 0
    assert repo.run("rules", "validate", "--strict").code == 0
    repo.commit()
    repo.write({"tests/test_new.py": SHELL})
    assert repo.run("impl-check", "--no-judge").code == 0
    repo.write({"new.py": SHELL})
    assert repo.run("impl-check", "--no-judge").code == 1


def test_in_a_monorepo_a_rule_governs_the_projects_that_follow_it(repo):
    repo.write({"tidy/setup.py": "", "tidy/a.py": SAFE, "wild/setup.py": "", "wild/a.py": SHELL})
    repo.run(*UNTAILORED)
    assert "shell=True" in repo.run("rules", "brief", "--file", "tidy/a.py").out
    assert "shell=True" not in repo.run("rules", "brief", "--file", "wild/a.py").out


@pytest.mark.parametrize("name", ["!a", "a*b", "a\\b", "a\nb", "a b,c", "{a}", "é", "\udcff"])
def test_odd_names_give_valid_rules(repo, name):
    repo.write({f"m{n}.py": SAFE for n in range(20)} | {f"{name}.py": SHELL})
    repo.write({f"{name}/setup.py": "", f"{name}/a.py": "import requests\n"})
    assert proposed(repo.run(*UNTAILORED, "--json"))[NO_SHELL] == "accepted"
    assert repo.run("rules", "validate", "--strict").code == 0


def test_a_project_that_an_adopted_rule_leaves_out_is_named(repo):
    repo.write({"one/setup.py": "", "one/a.py": SAFE, "two/setup.py": "", "two/a.py": SAFE})
    repo.run(*UNTAILORED, "--project", "one")
    reasons = {each["key"]: each["reason"] for each in preview(repo).json["omitted"]}
    assert reasons[NO_SHELL].endswith("leaves out two/a.py")


STRICT = '{"compilerOptions": {"strict": true}}'
REACT = {"package.json": '{"dependencies": {"react": "1", "next": "1"}}', "tsconfig.json": STRICT}
REACT |= {"src/app/page.tsx": 'import "react"\nimport "next/link"\n'}
JAVA = "src/main/java/org/samples/shop"
SPRING = {"pom.xml": "<groupId>org.springframework</groupId>"}
SPRING |= {f"{JAVA}/App.java": "import org.springframework.Bean;\nimport org.slf4j.Logger;\n"}
FASTAPI = {"requirements.txt": "fastapi", "a.py": "import fastapi\napp = fastapi.FastAPI()\n"}
MIGRATION = "import django.db\nclass M(migrations.Migration): ...\n"
STACKS = {
    "fastapi-lifespan": (FASTAPI, "b.py"),
    "django-historical-models": (
        {"requirements.txt": "django", "shop/migrations/0001.py": MIGRATION},
        "shop/migrations/0002.py",
    ),
    "typescript-strict-compiler": (REACT, "tsconfig.json"),
    "react-stable-keys": (REACT, "src/row.jsx"),
    "nextjs-app-router": (REACT, "src/app/other.tsx"),
    "go-main-exits": ({"go.mod": "module a", "a.go": "package a"}, "b.go"),
    "rust-main-exits": ({"Cargo.toml": "", "src/lib.rs": ""}, "src/b.rs"),
    "java-reported-failures": (SPRING, f"{JAVA}/B.java"),
    "spring-constructor-injection": (SPRING, f"{JAVA}/B.java"),
    "actions-untrusted-input": ({".github/workflows/a.yml": ""}, ".github/workflows/b.yaml"),
}


@pytest.mark.parametrize("slug", STACKS)
def test_each_pack_is_adopted_by_its_stack_and_then_blocks_its_bad_example(repo, slug):
    files, path = STACKS[slug]
    repo.write(files)
    repo.run(*UNTAILORED)
    assert repo.run("rules", "validate", "--strict").code == 0
    repo.commit()
    check = DOCUMENTS[slug].checks[0]
    for example, code in ((check.good, 0), (check.bad, 1)):
        repo.write({path: example})
        result = repo.run("impl-check", "--no-judge")
        assert result.code == code
    assert check.rule in result.out


@pytest.mark.parametrize(
    ("slug", "path", "text"),
    [
        ("fastapi-lifespan", "b.py", '@app.on_event("startup")'),
        ("spring-constructor-injection", f"{JAVA}/B.java", "class B { @Autowired A a; }"),
        ("typescript-strict-compiler", "tsconfig.json", "{}"),
    ],
)
def test_files_that_are_off_the_subject_do_not_count_as_following_a_rule(repo, slug, path, text):
    bystanders = {f"{JAVA}/M{n}.{path.split('.')[-1]}": "" for n in range(30)}
    repo.write(STACKS[slug][0] | bystanders | {path: text})
    assert f"pack/{slug}" not in proposed(preview(repo))
