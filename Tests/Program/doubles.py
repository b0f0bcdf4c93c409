"""Outside services, played by servers on loopback."""

import json
import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit


def post(address, body, headers=None):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    return opener.open(urllib.request.Request(address, body.encode(), headers or {}), timeout=20)


class Double:
    """A subclass's `answer` gives a status, and JSON or bytes."""

    def __enter__(self):
        double = self
        self.requests = []
        self.cuts_replies = False

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                address = urlsplit(self.path)
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                query = dict(parse_qsl(address.query))
                request = SimpleNamespace(path=address.path, query=query, headers=self.headers, body=body)
                double.requests.append(request)
                status, reply = double.answer(request)
                reply = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
                self.send_response(status)
                self.send_header("Content-Length", str(len(reply)))
                self.end_headers()
                self.wfile.write(reply[: len(reply) // 2] if double.cuts_replies else reply)

            do_POST = do_GET

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()


class Ntfy(Double):
    """Keeps what is posted to each topic, for polling."""

    def __init__(self):
        self.events = []
        self.time = 1_798_000_000

    def answer(self, request):
        if not request.path.endswith("/json"):
            self.time += 600
            text = request.body.decode() or "triggered"
            self.events.append({"id": f"m{self.time}", "time": self.time, "event": "message", "message": text})
            return 200, self.events[-1]
        ids = [event["id"] for event in self.events]
        start = ids.index(request.query["since"]) + 1 if request.query["since"] in ids else 0
        return 200, "".join(json.dumps(event) + "\n" for event in self.events[start:]).encode()
