import socket
import ssl
import threading

import pytest
from mail import alert, dovecot, letter


@pytest.fixture
def mailbox():
    with dovecot() as mailbox:
        yield mailbox


def amounts(ledger):
    return sorted(entry["amount"] for entry in ledger.run("list", "--all"))


def trusted(ledger, mailbox):
    """Connects, and accepts the bank as a sender."""
    mailbox.deliver(alert("1.00", "TESCO STORES"))
    assert mailbox.connect(ledger).returncode == 0
    ledger.run("sources", "check")
    ledger.run("inbox", "accept", str(ledger.run("inbox")[0]["id"]))


def test_a_sender_is_accepted_once_and_other_mail_is_not_kept(ledger, mailbox):
    private = letter("Ada <ada@friends.example>", "Sunday", "The zeppelin tickets were £40, shall we go?")
    mailbox.deliver(alert("4.50", "STARBUCKS"), private, alert("12.00", "BOOTS"))
    mailbox.connect(ledger)
    ledger.run("sources", "check")
    questions = ledger.run("inbox")
    assert (amounts(ledger), len(questions)) == ([], 2)

    ledger.run("inbox", "accept", str(questions[0]["id"]))
    mailbox.deliver(alert("7.25", "LIDL"), alert("900.00", "FORGED LTD", verified=False))
    assert ledger.run("sources", "check")[0]["delivered"]
    assert amounts(ledger) == ["12.00", "4.50", "7.25"]
    assert len(ledger.run("inbox")) == 1

    assert mailbox.flags() == [""] * 5
    stored = b"".join(path.read_bytes() for path in ledger.folder.glob("ledger.sqlite*"))
    assert b"zeppelin" not in stored and b"friends.example" not in stored


def test_new_numbers_double_nothing(ledger, mailbox):
    trusted(ledger, mailbox)
    mailbox.deliver(alert("2.00", "BOOTS"), alert("3.00", "FORGED LTD", verified=False))
    ledger.run("sources", "check")
    mailbox.renumber()
    mailbox.deliver(alert("4.00", "LIDL"))
    ledger.run("sources", "check")
    assert (amounts(ledger), len(ledger.run("inbox"))) == (["1.00", "2.00", "4.00"], 1)


def test_a_huge_mail_and_a_broken_one_stop_nothing(ledger, mailbox):
    trusted(ledger, mailbox)
    huge = alert("2.00", "BOOTS")
    huge.add_attachment(bytes(38 << 20), maintype="application", subtype="pdf")
    mailbox.deliver(b"\x00\xff no mail at all\r\na OK done\r\n", huge, alert("3.00", "LIDL"))
    assert "Only its first 10 MB" in ledger.run("sources", "check")[0]["error"]
    assert amounts(ledger) == ["1.00", "2.00", "3.00"]


def test_a_folder_may_have_any_name(ledger, mailbox):
    mailbox.make_folder(".Bel&AOk-ge &- Co")
    mailbox.deliver(alert("2.00", "BOOTS"), folder=".Bel&AOk-ge &- Co")
    assert "has no folder “Receipts”" in mailbox.connect(ledger, "--folder", "Receipts").stderr
    assert mailbox.connect(ledger, "--folder", "Belége & Co").returncode == 0
    ledger.run("sources", "check")
    assert len(ledger.run("inbox")) == 1


def test_a_bad_login_is_refused_at_once_and_not_kept(ledger, mailbox):
    assert "refused the password" in mailbox.connect(ledger, password="wrong").stderr
    del ledger.environment["SSL_CERT_FILE"]
    untrusted = ledger.attempt("sources", "mail", "me@home.example", "--server", mailbox.server, lines="secret")
    assert "certificate that cannot be trusted" in untrusted.stderr
    assert "Outlook" in ledger.attempt("sources", "mail", "me@hotmail.com", lines="secret").stderr
    assert "Give its name" in ledger.attempt("sources", "mail", "me@home.example", lines="secret").stderr
    assert ledger.run("sources") == []


def test_a_server_that_breaks_off_loses_nothing_and_stops_no_other(ledger, mailbox):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(mailbox.certificate, mailbox.home / "key.pem")
    whole = bytes(alert("5.00", "LIDL"))
    sent = [len(whole) // 2]

    def serve(listener):
        for _ in range(3):
            with context.wrap_socket(listener.accept()[0], server_side=True) as line:
                line.sendall(b"* OK\r\n")
                for command in line.makefile("rb"):
                    if b"FETCH" in command:
                        line.sendall(b"* 1 FETCH (UID 1 BODY[]<0> {%d}\r\n%s" % (len(whole), whole[: sent[0]]))
                        if sent[0] < len(whole):
                            break
                    before = b")\r\n" if b"FETCH" in command else b"* SEARCH 1\r\n" * (b"SEARCH" in command)
                    line.sendall(before + command.split()[0] + b" OK done\r\n")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, args=[listener], daemon=True).start()
        trusted(ledger, mailbox)
        server = f"127.0.0.1:{listener.getsockname()[1]}"
        assert ledger.attempt("sources", "mail", "other@home.example", "--server", server, lines="x").returncode == 0
        mailbox.deliver(alert("2.00", "BOOTS"))
        assert "broke off" in ledger.attempt("sources", "check").stderr
        assert amounts(ledger) == ["1.00", "2.00"]
        sent[0] = len(whole)
        assert [source["error"] for source in ledger.run("sources", "check")] == [None, None]
        assert amounts(ledger) == ["1.00", "2.00", "5.00"]


def test_a_restored_mailbox_asks_for_its_password(ledger, mailbox):
    trusted(ledger, mailbox)
    (ledger.folder / "secrets.json").unlink()
    assert "Connect it again" in ledger.attempt("sources", "check").stderr
    mailbox.connect(ledger)
    assert [source["error"] for source in ledger.run("sources", "check")] == [None]
    ledger.run("sources", "remove", "1")
    assert "secret" not in (ledger.folder / "secrets.json").read_text()
    assert amounts(ledger) == ["1.00"]
