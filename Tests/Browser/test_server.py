import http.client
import ssl
import subprocess
from pathlib import Path

import pytest


def connect(outlay):
    return http.client.HTTPConnection("127.0.0.1", outlay.port, timeout=15)


def test_says_when_the_port_is_taken(outlay):
    second = outlay.attempt("serve", "--port", str(outlay.port))
    assert second.returncode == 1
    assert f"Port {outlay.port} is already in use" in second.stderr


def test_refuses_a_large_body_before_it_is_sent(outlay):
    connection = connect(outlay)
    connection.request("PUT", "/api/v1/entries/x", headers={"Content-Length": "999999999"})
    assert connection.getresponse().status == 413


def test_refuses_a_large_chunked_body(outlay):
    connection = connect(outlay)
    connection.request("PUT", "/api/v1/entries/x", body=(b"x" * 10_000 for _ in range(20)))
    assert connection.getresponse().status == 413


def test_stores_no_token(outlay):
    token = outlay.run("tokens", "create", "script", "--scope", "full")["token"]
    assert not any(token.encode() in file.read_bytes() for file in outlay.folder.iterdir())


def test_the_demo_leaves_nothing_behind(demo):
    scratch = Path(demo.environment["OUTLAY_DATA"])
    assert demo.run("report")["count"] > 500
    assert demo.stop() == 0
    assert not scratch.exists() and not demo.folder.exists()


def test_serves_https(outlay, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=outlay -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    outlay.stop()
    assert "cannot be used" in outlay.attempt("serve", "--port", "0", "--tls-cert", key, "--tls-key", key).stderr

    outlay.start("--tls-cert", str(certificate), "--tls-key", str(key))
    trust = ssl.create_default_context(cafile=certificate)
    connection = http.client.HTTPSConnection("127.0.0.1", outlay.port, context=trust, timeout=15)
    connection.request("GET", outlay.link.removeprefix(outlay.address))
    assert "Secure" in connection.getresponse().headers["Set-Cookie"]
    with pytest.raises((OSError, http.client.HTTPException)):
        plain = connect(outlay)
        plain.request("GET", "/healthz")
        plain.getresponse()
