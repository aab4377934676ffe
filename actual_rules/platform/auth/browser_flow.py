"""Signing in through a browser: an authorization code with PKCE, sent to a loopback address."""

import queue
import secrets
import socketserver
import threading
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

from actual_rules.model.errors import ActualError, CancelledError, UsageError
from actual_rules.platform.auth import oauth

TIMEOUT_SECONDS = 180
_SCOPES = "openid profile offline_access adr:query adr:review"
_AGAIN = "Run `actual login` again"


def authorize(server: str, organization: str | None, show: Callable[[str], None]) -> oauth.Tokens:
    """Wait for the user to approve the address that `show` is given."""
    verifier = secrets.token_urlsafe(64)
    with _Receiver() as receiver:
        redirect_uri = f"http://127.0.0.1:{receiver.server_address[1]}/callback"
        with oauth.oauth_client(server, code_challenge_method="S256") as client:
            url, state = client.create_authorization_url(
                f"{server}/authorize",
                code_verifier=verifier,
                redirect_uri=redirect_uri,
                scope=oauth.scopes(_SCOPES),
                organization_id=organization,
            )
        code = _code_in(receiver.reply_to(url, show), state)
    return oauth.request_tokens(
        server, "authorization_code", code=code, code_verifier=verifier, redirect_uri=redirect_uri
    )


def _code_in(reply: dict[str, str], state: str) -> str:
    if not secrets.compare_digest(reply.get("state", "").encode(), state.encode()):
        message = "the browser's reply has the wrong `state`, so it is not for this sign-in"
        raise ActualError(message, f"{_AGAIN}, and use the new address.")
    if reply.get("error") == "access_denied":
        raise CancelledError("the sign-in was denied", f"{_AGAIN}, and approve the request.")
    if "code" not in reply:
        reason = reply.get("error_description") or reply.get("error") or "it sent no code"
        raise UsageError(f"the sign-in server refused: {reason}", f"{_AGAIN}.")
    return reply["code"]


class _Receiver(socketserver.ThreadingTCPServer):
    # Browsers open spare connections and send nothing on them; none may hold us up.
    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Callback)
        self.replies: queue.Queue[dict[str, str]] = queue.Queue()

    def reply_to(self, url: str, show: Callable[[str], None]) -> dict[str, str]:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        try:
            show(url)
            return self.replies.get(timeout=TIMEOUT_SECONDS)
        except queue.Empty:
            raise ActualError(
                f"timed out: the browser did not finish signing in within {TIMEOUT_SECONDS} s",
                f"{_AGAIN}; if this machine has no browser, add `--device`.",
            ) from None
        finally:
            self.shutdown()

    def handle_error(self, request: object, client_address: object) -> None:
        """A dropped connection is the browser's affair."""


class _Callback(BaseHTTPRequestHandler):
    server: _Receiver

    def do_GET(self) -> None:
        target = urlsplit(self.path)
        if target.path != "/callback" or not target.query:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        page = b"You can close this tab. The terminal shows whether you are signed in.\n"
        try:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "text/plain")
            self.send_header("Content-Length", str(len(page)))
            self.end_headers()
            self.wfile.write(page)
        finally:
            self.server.replies.put(dict(parse_qsl(target.query)))

    def log_message(self, format: str, *args: object) -> None:
        """The request line holds the code."""
