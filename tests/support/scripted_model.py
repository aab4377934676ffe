"""A model on loopback that plays a script, for the official SDKs and the real agent clients.

    with ScriptedModel(call("Read", file_path="a.py"), Turn("Read it.")) as model:
        ...  # point a client at model.url, then look at model.requests

    def judge(request):  # or compute each turn from its request
        return Turn(answer={"ok": "float(" not in request.text}, delay=0.2)

    with ScriptedModel(otherwise=judge) as model:
        repo.spawn("impl-check", "--runner", "openai-api", env=model.environment)

It speaks Anthropic Messages, OpenAI's two APIs and Gemini, to many clients at once.
"""

import contextlib
import json
import socket
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.model_wires import INPUT_TOKENS, wire_of

KEY = "scripted-model-key"


@dataclass(frozen=True)
class Turn:
    """One reply."""

    text: str = ""
    # A structured answer, delivered in whichever way the request asks for one.
    answer: dict | None = None
    # Pairs of a tool's name and its arguments.
    calls: tuple = ()
    # Any other status makes an API error whose message is `text`.
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    # Stop halfway, as at the token limit.
    truncated: bool = False
    input_tokens: int = INPUT_TOKENS
    # Sent as the body, in place of anything that the API would say.
    raw: str | None = None
    # Wait for a request whose text holds this, or that this function accepts.
    when: str | Callable = ""
    repeat: bool = False

    def fits(self, request):
        return self.when(request) if callable(self.when) else self.when in request.text


def call(tool, arguments=None, /, *, when="", **named):
    """A turn that calls one tool. Codex's `exec` takes text for `arguments`."""
    return Turn(calls=((tool, named if arguments is None else arguments),), when=when)


@dataclass
class Request:
    number: int
    path: str
    headers: dict
    body: dict
    wire: type
    query: str

    @property
    def model(self):
        return self.body.get("model", "scripted")

    @property
    def text(self):
        """Every string in the body, unescaped: all that the model would have read."""
        return "\n".join(_strings(self.body))

    @property
    def schema(self):
        """The schema that the answer must fit. A runner sends one, and an agent's turn does not."""
        return self.wire.schema(self.body)[0]


class ScriptedModel:
    """Gives each request the first unplayed turn that fits it, else what `otherwise` says.

    `otherwise` is a turn, or a function from a request to a turn or to a structured answer.
    """

    def __init__(self, *turns, otherwise=None, models=()):
        self.turns = list(turns)
        self.otherwise = otherwise or Turn("Done.")
        self.models = list(models)
        self.requests = []
        self.most_at_once = 0
        self._waiting = 0
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=128)
        self._serving = contextlib.ExitStack()
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self._serving.enter_context(self.serving(self._listener))
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._serving.close()

    @contextlib.contextmanager
    def serving(self, listener):
        """Answer on a listening socket, which may belong to another network namespace."""
        with ThreadingHTTPServer(None, _Handler, bind_and_activate=False) as server:
            server.socket.close()
            server.socket, server.model = listener, self
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            try:
                yield
            finally:
                server.shutdown()

    @property
    def environment(self):
        """Variables that point both API runners here."""
        return {
            "ANTHROPIC_API_BASE_URL": self.url,
            "ANTHROPIC_API_KEY": KEY,
            "OPENAI_API_BASE_URL": self.url,
            "OPENAI_API_KEY": KEY,
        }

    def reply(self, path, headers, body, wire, query):
        """The status, headers and body that answer a request."""
        with self._lock:
            request = Request(len(self.requests) + 1, path, headers, body, wire, query)
            self.requests.append(request)
            turn = next((turn for turn in self.turns if turn.fits(request)), self.otherwise)
            if turn in self.turns and not turn.repeat:
                self.turns.remove(turn)
            self._waiting += 1
            self.most_at_once = max(self.most_at_once, self._waiting)
        turn = turn(request) if callable(turn) else turn
        turn = Turn(answer=turn) if isinstance(turn, dict) else turn
        self._closed.wait(turn.delay)
        with self._lock:
            self._waiting -= 1
        kind, text = _body_of(turn, request)
        return turn.status, {"Content-Type": kind, **turn.headers}, text


def _body_of(turn, request):
    if turn.raw is not None:
        return "application/json", turn.raw
    if turn.status != 200:
        error = {"type": "api_error", "message": turn.text or f"scripted error {turn.status}"}
        return "application/json", json.dumps({"type": "error", "error": error})
    whole = request.wire.whole(_spelled_out(turn, request), request)
    if request.body.get("stream") or ":stream" in request.path:
        return "text/event-stream", request.wire.events(whole)
    return "application/json", json.dumps(whole)


def _spelled_out(turn, request):
    if turn.answer is not None:
        if tool := request.wire.schema(request.body)[1]:
            return replace(turn, calls=((tool, {} if turn.truncated else turn.answer),))
        turn = replace(turn, text=json.dumps(turn.answer))
    return replace(turn, text=turn.text[: len(turn.text) // 2]) if turn.truncated else turn


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path, _, query = self.path.partition("?")
        if wire := wire_of(path):
            headers = {name.lower(): value for name, value in self.headers.items()}
            self._send(*self.server.model.reply(path, headers, json.loads(data), wire, query))
        elif path.endswith(("count_tokens", "countTokens")):
            self._send_json(200, {"input_tokens": INPUT_TOKENS, "totalTokens": INPUT_TOKENS})
        else:
            self._send_json(404, {})

    def do_GET(self):
        models = self.server.model.models
        if models and self.path.partition("?")[0].endswith("/models"):
            self._send_json(200, {"data": [{"id": name} for name in models], "has_more": False})
        else:
            # Codex first tries a WebSocket, and this status makes it fall back at once.
            self._send_json(426 if "Upgrade" in self.headers else 404, {})

    def _send_json(self, status, value):
        self._send(status, {"Content-Type": "application/json"}, json.dumps(value))

    def _send(self, status, headers, text):
        data = text.encode()
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(data), "Connection": "close"}.items():
            self.send_header(name, str(value))
        try:
            self.end_headers()
            self.wfile.write(data)
        except ConnectionError:
            pass  # The client gave up during a delay.

    def log_message(self, *_):
        pass
