import pytest
from hypothesis import given
from hypothesis import strategies as st

from actual_rules.system.secrets import looks_like_secret, masked

# Every value here is invented.
BEGIN = "-----BEGIN EC PRIVATE" + " KEY-----"
END = "-----END EC PRIVATE" + " KEY-----"


@pytest.mark.parametrize(
    "path",
    [
        *(".env", "api/.env.production", "prod.env", "certs/server.KEY", "home/.ssh/config"),
        *("id_ed25519", ".npmrc", "infra/prod.tfvars", "k8s/db-secret.yaml", "credentials.json"),
        *("secrets/db_password", "gcp-service-account.json", "terraform.tfstate.17.backup"),
        *("env.production", "ops/staging.kubeconfig", "api/.flaskenv"),
    ],
)
def test_credential_files_are_withheld(path):
    assert looks_like_secret(path)


@pytest.mark.parametrize(
    "path",
    ["src/env.ts", "auth/secrets.py", "secrets/rotate.go", "id_rsa.pub", "key.ts", ".env.example"],
)
def test_code_about_secrets_is_not(path):
    assert not looks_like_secret(path)


@pytest.mark.parametrize(
    "text",
    [
        f"{BEGIN}\nMHcCAQEEzebra\n{END}\n",
        f"key = ['{BEGIN}', 'MHcCAQEEzebra', '{END}']",
        f'b.append("{BEGIN}\\n");\nb.append("MHcCAQEEzebra\\n");',
        f" * {BEGIN}\n * MHcCAQEEzebra\n",
        f"<key>{BEGIN}&#10;MHcCAQEEzebra</key>",
        f"{BEGIN}\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES\n\nzebra\n{END}",
        "PuTTY-User-Key-File-3: ssh-rsa\nPrivate-Lines: 1\n" + "zebra" * 10,
    ],
)
def test_a_private_key_is_found_however_it_is_written(text):
    assert looks_like_secret("a.txt", text)
    assert "zebra" not in masked(text)


def test_code_that_names_a_keys_header_holds_no_key():
    assert not looks_like_secret("A.java", f'pem.replace("{BEGIN}", "").replaceAll("\\\\s", "")')


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.py", 'db_password: str = "zebra"'),
        ("a.py", "conf['api_key'] = b'zebra'"),
        ("a.py", 'SECRET_KEY_BASE = (\n    "a"\n    "zebra"\n)'),
        ("a.py", 'os.getenv("ADMIN_PASSWORD", "zebra")'),
        ("a.py", 'token = SecretStr("zebra")'),
        ("a.py", 'passphrase = """one\nzebra three"""'),
        ("a.py", 'if password == "zebra":'),
        ("a.ts", "const authToken = process.env.TOKEN ?? `zebra`"),
        ("a.ts", '{ clientSecret: "zebra", "X-Api-Key": "zebra" }'),
        ("a.go", 'dbPass := "zebra"'),
        ("a.rb", ":password => 'zebra'"),
        ("a.c", '#define WIFI_PASSWORD "zebra"'),
        ("A.java", 'source.setPassword("zebra");'),
        ("A.cs", '"Server=db;User Id=sa;Password=zebra;"'),
        ("a.sql", "CREATE USER a WITH PASSWORD 'zebra'"),
        ("a.json", '{"body": "{\\"password\\": \\"zebra\\"}"}'),
        ("a.yaml", "password: a zebra"),
        ("a.yaml", "- name: DB_PASSWORD\n  value: zebra"),
        ("a.yaml", "token: |\n  one\n  zebra\n"),
        ("a.yaml", "kind: Secret\ndata:\n  anything: zebra\n"),
        ("a.properties", "spring.datasource.password=zebra"),
        ("pom.xml", "<password>zebra</password>"),
        ("Web.config", '<add key="ApiToken" value="zebra" />'),
        ("Dockerfile", "ENV API_TOKEN zebra"),
        ("a.sh", "tool --password zebra && curl -u me:zebra host"),
        ("credentials.js", 'export const mine = "zebra"'),
        (".env.example", "ANYTHING=zebra"),
        ("", "Connect with redis://:ze/bra@zebra@cache and send `Authorization: Bearer zebra1`."),
        ("", "The admin password is zebra42, so set DB_PASSWORD=zebra first."),
        ("a.py", 'x = "zebra8Fq2Lm9Xw4Tz7Rk1Vb"'),
    ],
)
def test_secret_values_are_masked_and_lines_are_kept(path, text):
    shown = masked(text, path)
    assert "zebra" not in shown
    assert shown.count("\n") == text.count("\n")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("id = AKIA" + "Q7" * 8, "id = AKIA[redacted]"),
        ('"ghp_' + "a1B2" * 9 + '"', '"ghp_[redacted]"'),
        ("'sk-ant-api03-" + "x" * 40 + "'", "'sk-[redacted]'"),
        ("postgres://app:hunter2@db/shop", "postgres://app:[redacted]@db/shop"),
        ('password = "hunter2"  # why', 'password = "[redacted]"  # why'),
    ],
)
def test_a_judge_can_still_see_that_a_secret_is_there(text, shown):
    assert masked(text, "a.py") == shown


@pytest.mark.parametrize("path", ["a.py", "a.ts", ""])
@pytest.mark.parametrize(
    "text",
    [
        "password = form.password",
        "login(user, password=password, token=self.token)",
        'token = os.environ["API_TOKEN"]',
        'secret = get_secret("billing")',
        'password = ""',
        "token: string;",
        "Task Run(CancellationToken cancellationToken)",
        'TOKEN_EXPIRED = "token_expired"',
        'token_url = "https://example.com/oauth"',
        'fields = ["password", "email"]',
        'tokenizer = "gpt2"',
        'headers = {"Authorization": f"Bearer {token}"}',
        "postgres://app:${PASSWORD}@db/shop http://localhost:8080/@me",
        "uses: actions/checkout@8f4b7f84864484a7bf31766abe9204da3cbe65b3",
        "npm_package_version_number, sk-fading-circle-spinner, convertUtf8ToBase64String",
    ],
)
def test_ordinary_code_stays_readable(path, text):
    assert masked(text, path) == text


def test_a_part_of_a_text_is_masked_by_what_surrounds_it():
    assert masked('token = "zebra" + x', "a.py", within=(10, 19)) == '[redacted]" + x'


PIECES = ["password", "key", "=", ": ", '"', "'", "\n", " ", "x1", "(", "|", BEGIN, "://", "@"]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["", "a.py", "a.yaml"]))
def test_masking_never_moves_a_line(text, path):
    assert masked(text, path).count("\n") == text.count("\n")
