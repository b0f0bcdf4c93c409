"""A real Dovecot on loopback, and mails to put in it."""

import getpass
import grp
import itertools
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from datetime import UTC, datetime
from email.message import EmailMessage
from email.utils import format_datetime
from pathlib import Path

CONFIGURATION = """
base_dir = {home}/run
state_dir = {home}/state
log_path = {home}/log
protocols = imap
listen = 127.0.0.1
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
auth_failure_delay = 0
ssl_cert = <{home}/cert.pem
ssl_key = <{home}/key.pem
mail_location = maildir:{home}/Maildir
passdb {{
  driver = static
  args = password=secret
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={home}
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = 0
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""
PASSWORD = "secret"


def letter(sender, subject, body, at=None, verified=True, html=False):
    mail = EmailMessage()
    domain = sender.rstrip(">").split("@")[1]
    mail["Authentication-Results"] = f"mx.example; dmarc={'pass' if verified else 'fail'} header.from={domain}"
    mail["From"] = sender
    mail["To"] = "me@home.example"
    mail["Subject"] = subject
    mail["Date"] = format_datetime(at or datetime.now(UTC))
    mail.set_content(body, subtype="html" if html else "plain")
    return mail


def alert(amount, shop, **more):
    body = f"Hello,\n\nYou spent £{amount} at {shop} with your card ending 4821.\n\nElm Bank"
    return letter("Elm Bank <alerts@elm.example>", "Card purchase", body, **more)


def certificate(folder):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=mail -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", folder / "key.pem", "-out", folder / "cert.pem"]
    subprocess.run([*request.split(), *files], check=True, capture_output=True)
    return folder / "cert.pem"


class Dovecot:
    def __init__(self, home):
        self.home = home
        self.user = "nobody" if os.geteuid() == 0 else getpass.getuser()
        self.group = grp.getgrgid(pwd.getpwnam(self.user).pw_gid).gr_name
        self.certificate = certificate(home)
        self.numbers = itertools.count(1)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.server = f"127.0.0.1:{self.port}"
        (home / "dovecot.conf").write_text(CONFIGURATION.format(**vars(self)))
        self.make_folder("")

    def make_folder(self, folder):
        for part in ["new", "cur", "tmp"]:
            (self.home / "Maildir" / folder / part).mkdir(parents=True, exist_ok=True)
        for path in [self.home, *self.home.rglob("*")]:
            shutil.chown(path, self.user, self.group)

    def deliver(self, *mails, folder=""):
        for mail in mails:
            name = f"{int(time.time())}.M{next(self.numbers):06}.test"
            draft = self.home / "Maildir" / folder / "tmp" / name
            draft.write_bytes(bytes(mail))
            draft.rename(draft.parent.parent / "new" / name)

    def flags(self):
        """What a Maildir writes after each mail's name once it is seen, flagged or deleted."""
        return [path.name.partition(":2,")[2] for path in (self.home / "Maildir").glob("*/*.test*")]

    def renumber(self):
        """Gives the folder a new UIDVALIDITY, as a provider does when it moves a mailbox."""
        for path in (self.home / "Maildir").glob("dovecot*"):
            path.unlink()
        (self.home / "Maildir/dovecot-uidlist").write_text("3 V7 N500\n")
        shutil.chown(self.home / "Maildir/dovecot-uidlist", self.user, self.group)

    def connect_and_trust_alerts(self, outlay):
        """Says yes to a first alert, of 1.00, so that later ones book themselves."""
        self.deliver(alert("1.00", "TESCO STORES"))
        self.connect(outlay)
        outlay.run("sources", "check")
        outlay.run("inbox", "accept", str(outlay.run("inbox")[0]["id"]))

    def connect(self, outlay, *options, password=PASSWORD):
        outlay.environment["SSL_CERT_FILE"] = str(self.certificate)
        return outlay.attempt("sources", "mail", "me@home.example", "--server", self.server, *options, lines=password)


@contextmanager
def dovecot():
    # Its sockets' paths must be short, and its user must be able to enter the folder.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        mailbox = Dovecot(Path(folder))
        program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
        identity = {"user": mailbox.user, "group": mailbox.group} if os.geteuid() == 0 else {}
        process = subprocess.Popen([program, "-F", "-c", f"{folder}/dovecot.conf"], **identity)
        try:
            for _ in range(200):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", mailbox.port)) == 0:
                        break
                time.sleep(0.05)
            yield mailbox
        finally:
            process.terminate()
            process.wait(20)
