import base64
import json
import os
from urllib.parse import urlencode

import http_ece
import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from doubles import Double, Ntfy, post


def test_a_relay_delivers_each_message_once(ledger):
    with Ntfy() as ntfy:
        ledger.run("config", "set", "relay-url", ntfy.address)
        address = ledger.run("sources", "relay", "Phone")["address"]
        post(address, '{"merchant": "", "amount": ""}')
        assert ledger.run("sources", "check")[0]["delivered"]
        assert (ledger.run("list"), ledger.run("inbox")) == ([], [])

        post(address, '{"app": "Elm", "text": "You spent £4.50 at "Joe\'s" Cafe"}')
        post(address, "You spent £3.00 at BOOTS")
        ledger.run("sources", "check")
        # The message that Outlay last saw has expired, so the server sends all that it has.
        ntfy.events.pop()
        post(address, "You spent £9.00 at LIDL")
        ledger.run("sources", "check")
        assert sorted(entry["amount"] for entry in ledger.run("list", "--all")) == ["3.00", "4.50", "9.00"]
        topic = address.rsplit("/", 1)[1].encode()
        assert not any(topic in path.read_bytes() for path in ledger.folder.glob("ledger.sqlite*"))


class Browser(Double):
    """A browser's push service, and the keys that only the browser has."""

    status = 201

    def answer(self, request):
        return self.status, b""

    def subscribe(self, ledger):
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.auth = os.urandom(16)
        form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        keys = {"p256dh": self.key.public_key().public_bytes(*form), "auth": self.auth}
        keys = {name: base64.urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        body = urlencode({"subscription": json.dumps({"endpoint": f"{self.address}/push/1", "keys": keys})})
        token = ledger.run("tokens", "create", "phone", "--scope", "full")["token"]
        ledger.start()
        post(f"{ledger.address}/settings/reminders/push", body, {"Authorization": f"Bearer {token}"})
        ledger.stop()

    def news(self):
        """Checks each push's signature, and decrypts it."""
        for request in self.requests:
            token, point = (part.split("=")[1] for part in request.headers["Authorization"].split(", "))
            signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), base64.urlsafe_b64decode(point + "="))
            assert jwt.decode(token, signer, ["ES256"], audience=self.address)["sub"]
            assert request.headers["Content-Encoding"] == "aes128gcm"
            text = http_ece.decrypt(request.body, private_key=self.key, auth_secret=self.auth, version="aes128gcm")
            yield json.loads(text)["text"]


def test_reminders_and_questions_are_pushed_encrypted(ledger):
    with Browser() as browser:
        browser.subscribe(ledger)
        ledger.run("budgets", "set", "100")
        ledger.run("add", "95 shoes")
        ledger.run("capture", "New card transaction at Olive Yard")
        ledger.run("sync")
        assert list(browser.news())[-1] == "This month's budget is nearly spent: £5.00 left"

        ledger.run("config", "set", "remind-inbox", "on")
        ledger.run("sync")
        ledger.run("sync")
        assert list(browser.news())[-2:] == [
            "This month's budget is nearly spent: £5.00 left",
            "1 payment needs a look",
        ]

        browser.status = 410
        for shop in ["Boots", "Lidl"]:
            browser.requests.clear()
            ledger.run("capture", f"New card transaction at {shop}")
            ledger.run("sync")
        assert browser.requests == []
        assert "/push/1" not in (ledger.folder / "secrets.json").read_text()
