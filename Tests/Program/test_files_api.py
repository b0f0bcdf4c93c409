"""POST /api/v1/import and GET /api/v1/export."""

import http.client
import json
from contextlib import closing

import pytest
from faults import multipart
from statements import counts, entries, table, xlsx

STATEMENT = table("2026-03-14,TESCO,-30.00", "2026-03-15,COSTA,-4.50").encode()


@pytest.fixture
def call(ledger):
    """Sends a request to a server on the ledger, and returns the reply and its body."""
    full = ledger.run("tokens", "create", "script", "--scope", "full")["token"]

    def send(method, path, body=None, token=full, headers=None):
        with closing(http.client.HTTPConnection("127.0.0.1", ledger.port, timeout=15)) as connection:
            connection.request(method, f"/api/v1{path}", body, {"Authorization": f"Bearer {token}"} | (headers or {}))
            reply = connection.getresponse()
            return reply, reply.read()

    ledger.start()
    yield send
    ledger.stop()


def test_previews_imports_and_undoes(ledger, call):
    preview = json.loads(call("POST", "/import?dry-run=true", STATEMENT)[1])
    assert [entry["amount"] for entry in preview["entries"]] == ["30.00", "4.50"]
    assert entries(ledger, "id") == []

    assert counts(json.loads(call("POST", "/import", STATEMENT)[1])) == {"added": 2}
    assert entries(ledger, "signed") == ["-30.00", "-4.50"]
    assert call("POST", "/undo")[0].status == 200
    assert entries(ledger, "id") == []


def test_takes_a_file_from_a_form(ledger, call):
    workbook = xlsx([["Date", "Description", "Amount"], [46095, "Fern Books", -7.0]])
    body = b'--cut\r\nContent-Disposition: form-data; name="file"; filename="a.xlsx"\r\n\r\n%b\r\n--cut--\r\n'
    call("POST", "/import", body % workbook, headers={"Content-Type": "multipart/form-data; boundary=cut"})
    assert entries(ledger, "day", "signed") == [("2026-03-14", "-7.00")]


def test_a_question_is_answered_in_the_query(ledger, call):
    content = table("01/02/2026,QUILLON,-7.00").encode()
    reply, body = call("POST", "/import", content)
    assert reply.status == 422
    assert "date-order=mdy for 2 January 2026" in json.loads(body)["detail"]
    call("POST", "/import?date-order=mdy", content)
    assert entries(ledger, "day") == ["2026-01-02"]


def test_refuses_a_large_file_before_it_is_sent(call):
    assert call("POST", "/import", headers={"Content-Length": str((32 << 20) + 1)})[0].status == 413


def test_exports_what_the_command_does(ledger, call):
    call("POST", "/import", STATEMENT)
    for form, media, ending in [
        ("csv", "text/csv", "csv"),
        ("json", "application/json", "json"),
        ("ledger", "text/plain", "journal"),
    ]:
        reply, body = call("GET", f"/export?format={form}&merchant=Tesco")
        assert reply.getheader("Content-Type").startswith(media)
        assert f".{ending}" in reply.getheader("Content-Disposition")
        assert b"30.00" in body and b"4.50" not in body
        written = ledger.attempt("export", "--format", form, "--merchant", "Tesco").stdout
        assert body.decode().splitlines() == written.splitlines()


def test_both_need_a_full_token(ledger, call):
    for scope in ["capture", "totals"]:
        token = ledger.run("tokens", "create", scope, "--scope", scope)["token"]
        assert call("POST", "/import", STATEMENT, token)[0].status == 403
        assert call("GET", "/export", token=token)[0].status == 403


def test_a_message_can_come_as_a_multipart_form(subject):
    with subject.serving() as client:
        body = multipart("Paid £4.50 at Pret".encode(), name="text")
        reply = client.send("POST", "/api/v1/capture", body, "multipart/form-data; boundary=edge")
    assert reply.json["entry"]["amount"] == "4.50"
