import socket
import stat
import subprocess
import sys
import webbrowser
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import httpx2
import keyring
import pytest
import yaml
from keyring.backends import null

from actual_rules.platform.account import credentials_file, signed_in_account
from actual_rules.platform.auth import browser_flow
from tests.platform.hosted import refusal
from tests.platform.oauth_server import ORGANIZATION, USER
from tests.support.repo import ACTUAL


def stored():
    return yaml.safe_load(Path(credentials_file()).read_text())


def redirect_of(url):
    return parse_qs(urlsplit(url).query)["redirect_uri"][0]


def test_login_whoami_and_logout_through_the_executable(repo, hosted):
    command = [ACTUAL, "login", "--no-browser", "--org", ORGANIZATION]
    with subprocess.Popen(command, stdout=-1, stderr=-1, text=True) as login:
        url = next(line for line in login.stdout if line.startswith("http")).strip()
        callback = urlsplit(redirect_of(url))
        with socket.create_connection((callback.hostname, callback.port)):  # Left idle.
            assert httpx2.get(f"http://{callback.netloc}/favicon.ico").status_code == 404
            assert "close this tab" in httpx2.get(url, follow_redirects=True).text
            out, err = login.communicate(timeout=60)
    assert login.returncode == 0
    assert USER in out
    asked = hosted.sent_to("/authorize")[0].values
    assert (asked["code_challenge_method"], asked["organization_id"]) == ("S256", ORGANIZATION)
    assert asked["scope"] == "openid profile offline_access adr:query adr:review"
    issued = hosted.oauth.tokens[0]
    exchange = hosted.sent_to("/api/oauth/token")[0].values
    for secret in (exchange["code"], exchange["code_verifier"], issued.fields["access_token"]):
        assert secret not in out + err
    assert stored()["refresh_token"] == issued.fields["refresh_token"]
    assert stat.S_IMODE(Path(credentials_file()).stat().st_mode) == 0o600

    assert repo.run("whoami", "--check").code == 0
    assert repo.run("logout").out == "Signed out\n"
    assert issued.revoked
    signed_out = repo.run("whoami")
    assert signed_out.code == 2
    assert "Not signed in to Actual AI" in signed_out.err


def test_whoami_reads_the_reference_file_offline(repo, hosted):
    hosted.sign_in()
    assert repo.run("whoami").out.split() == [
        *("Organization:", ORGANIZATION, "Account:", USER),
        *("Member:", "m-1", "Scopes:", "adr:query"),
    ]
    shown = repo.run("whoami", "--json")
    assert (shown.json["scopes"], shown.json["subject"]) == (["adr:query"], None)
    assert "access-0" not in shown.out
    assert not hosted.requests


def test_the_account_is_found_without_heavy_imports(hosted):
    script = (
        "import sys; from actual_rules.platform.account import signed_in_account as find;"
        "print(bool(find()), *sorted({'keyring', 'pydantic', 'httpx2', 'yaml'} & {*sys.modules}))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
    hosted.sign_in(token_store="keyring")
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True yaml\n"


def test_a_denied_consent_is_a_cancellation(repo, hosted, browser):
    hosted.oauth.consents = False
    result = repo.run("login")
    assert (result.code, signed_in_account()) == (4, None)
    assert "denied" in result.err


@pytest.mark.parametrize("reply", ["code=c&state=other", "code=c", "error=access_denied&state=é"])
def test_a_reply_with_the_wrong_state_is_never_exchanged(repo, hosted, monkeypatch, reply):
    monkeypatch.setattr(webbrowser, "open", lambda url: httpx2.get(f"{redirect_of(url)}?{reply}"))
    result = repo.run("login")
    assert (result.code, hosted.requests) == (1, [])
    assert "wrong `state`" in result.err


def test_login_times_out(repo, hosted, monkeypatch):
    monkeypatch.setattr(browser_flow, "TIMEOUT_SECONDS", 0.05)
    result = repo.run("login", "--no-browser")
    assert result.code == 1
    assert "timed out" in result.err


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (({"error": "invalid_grant"}, 400), 2),
        (({"error": "slow_down"}, 429), 3),
        (("<html>", 502), 3),
        (("<html>", 200), 3),
        (({"access_token": "leaked", "expires_in": "soon"}, 200), 3),
    ],
)
def test_a_failed_exchange_keeps_the_earlier_sign_in(repo, hosted, browser, reply, code):
    before = hosted.sign_in().read_text()
    hosted.scripted["/api/oauth/token"] = [reply]
    result = repo.run("login")
    assert (result.code, Path(credentials_file()).read_text()) == (code, before)
    assert "Fix:" in result.err
    assert "leaked" not in result.err


def test_device_sign_in_waits_and_slows_down(repo, hosted, waits):
    hosted.oauth.device_steps = ["wait", "slow", "wait", "approve"]
    result = repo.run("login", "--device")
    assert (result.code, waits) == (0, [5, 5, 10, 10])
    assert hosted.oauth.device["user_code"] in result.out
    assert hosted.oauth.device["device_code"] not in result.out + result.err
    assert signed_in_account().scope == "adr:query adr:review mcp:invoke"


@pytest.mark.parametrize(("steps", "code"), [(["deny"], 4), (["wait", "expire"], 1)])
def test_device_sign_in_ends(repo, hosted, waits, steps, code):
    hosted.oauth.device_steps = list(steps)
    assert (repo.run("login", "--device").code, signed_in_account()) == (code, None)


def test_with_a_keyring_no_token_is_in_a_file(repo, hosted, browser, system_keyring):
    hosted.oauth.lifetime = 30
    assert repo.run("login").code == 0
    assert repo.run("whoami", "--check").code == 0
    assert not {"access_token", "refresh_token"} & set(stored())
    (entry,) = system_keyring.entries.values()
    assert hosted.oauth.tokens[1].fields["refresh_token"] in entry
    repo.run("logout")
    assert not system_keyring.entries


def test_a_keyring_that_lost_the_tokens_is_explained(repo, hosted, browser, system_keyring):
    repo.run("login")
    system_keyring.entries.clear()
    result = repo.run("whoami", "--check")
    assert result.code == 2
    assert "keyring" in result.err
    assert (repo.run("logout").code, signed_in_account()) == (0, None)


def test_a_keyring_that_keeps_nothing_is_passed_over(repo, hosted, browser, system_keyring):
    keyring.set_keyring(null.Keyring())
    repo.run("login")
    assert stored()["access_token"] == hosted.oauth.tokens[0].fields["access_token"]


def test_the_user_can_choose_the_file(repo, hosted, browser, system_keyring, monkeypatch):
    repo.run("login")
    monkeypatch.setenv("ACTUAL_TOKEN_STORE", "file")
    repo.run("login")
    assert not system_keyring.entries
    assert stored()["access_token"] == hosted.oauth.tokens[1].fields["access_token"]


@pytest.mark.parametrize("choice", ["keyring", "vault"])
def test_a_store_that_cannot_be_had_is_an_error(repo, hosted, browser, monkeypatch, choice):
    monkeypatch.setenv("ACTUAL_TOKEN_STORE", choice)
    assert (repo.run("login").code, signed_in_account()) == (2, None)


def test_logout_deletes_what_it_cannot_revoke(repo, hosted):
    path = hosted.sign_in()
    hosted.scripted["/api/oauth/revoke"] = [refusal(500)]
    result = repo.run("logout")
    assert (result.code, path.exists()) == (0, False)
    assert "not revoked" in result.err
    assert repo.run("logout").code == 0


@pytest.mark.parametrize(
    "content",
    [b"", b"access_token: [secret", b"- secret", b"\xffsecret", b"secret " * 10_000],
    ids=range(5),
)
def test_a_damaged_file_is_named_but_not_quoted(repo, hosted, content):
    path = hosted.sign_in()
    path.write_bytes(content)
    result = repo.run("whoami")
    assert (result.code, signed_in_account()) == (2, None)
    assert str(path) in result.err
    assert "secret" not in result.err
    assert (repo.run("logout").code, path.exists()) == (0, False)
