import http.client
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Proxy(ThreadingHTTPServer):
    """Stands between the phone and Outlay, and misbehaves on demand."""

    def __init__(self, outlay):
        super().__init__(("127.0.0.1", 0), Relay)
        self.outlay = outlay
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.replies_to_drop = 0
        self.login = None  # "page" or "redirect" while the session has expired
        self.is_slow = False
        self.release = b""  # added to the service worker's version, as a new release would change it
        self.closed = threading.Event()
        threading.Thread(target=self.serve_forever).start()

    def run(self, *words):
        """Lets a phone pair through it."""
        return {"url": f"{self.address}/pair?code={self.outlay.run(*words)['code']}"}

    def handle_error(self, request, client_address):
        """Browsers hang up on replies that they no longer want."""


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if proxy.is_slow:
            return proxy.closed.wait(60)
        if self.path == "/log-in":
            proxy.login = None
            return self.reply(303, {"Location": "/"})
        if proxy.login == "redirect" and self.path != "/login":
            return self.reply(302, {"Location": "/login"})
        if proxy.login:
            return self.reply(200, {"Content-Type": "text/html"}, b'<a href="/log-in">Log in</a>')
        try:
            connection = http.client.HTTPConnection("127.0.0.1", proxy.outlay.port, timeout=15)
            connection.request(self.command, self.path, body, {**self.headers, "Accept-Encoding": "identity"})
            response = connection.getresponse()
        except OSError:
            return self.reply(502, {})
        if self.command == "POST" and proxy.replies_to_drop:
            proxy.replies_to_drop -= 1
            return self.reply(504, {})
        content = response.read()
        if self.path == "/sw.js":
            content = content.replace(b'"version":"', b'"version":"' + proxy.release)
        return self.reply(response.status, dict(response.getheaders()), content)

    do_GET = do_POST = relay

    def reply(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body), "Connection": "close"}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
