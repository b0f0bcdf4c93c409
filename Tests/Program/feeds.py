"""Enable Banking, for one bank that pages its rows and gives them new ids at each fetch."""

import json
import uuid

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from doubles import Double

APPLICATION = "0b5e1f2a-app"
PAGE = 7


def row(day, cents, name, status="BOOK", **more):
    side = "creditor" if cents < 0 else "debtor"
    return {
        "status": status,
        "booking_date": str(day),
        "credit_debit_indicator": "DBIT" if cents < 0 else "CRDT",
        "transaction_amount": {"amount": f"{abs(cents) / 100:.2f}", "currency": "GBP"},
        side: {"name": name},
        "cents": cents,
    } | more


class EnableBanking(Double):
    def __init__(self, folder, currency="GBP"):
        self.key = rsa.generate_private_key(65537, 2048)
        self.key_file = folder / f"{APPLICATION}.pem"
        form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        self.key_file.write_bytes(self.key.private_bytes(*form))
        self.currency = currency
        self.accounts = {"GB33ELMB20201555554821": []}
        self.uids = {}
        self.unexplained = 0
        self.error = None
        self.earliest = None
        self.valid_until = "2027-06-01T00:00:00Z"

    def answer(self, request):
        token = request.headers["Authorization"].removeprefix("Bearer ")
        try:
            jwt.decode(token, self.key.public_key(), ["RS256"], audience="api.enablebanking.com")
        except jwt.InvalidTokenError:
            return 401, {"code": 401, "error": "UNAUTHORIZED_ACCESS", "message": "Wrong signature"}
        assert jwt.get_unverified_header(token)["kid"] == APPLICATION
        if request.path == "/aspsps":
            return 200, {"aspsps": [{"name": name, "maximum_consent_validity": 15552000} for name in self.banks]}
        if request.path == "/auth":
            asked = json.loads(request.body)
            self.return_address = f"{asked['redirect_url']}?state={asked['state']}&code=granted"
            return 200, {"url": f"{self.address}/consent"}
        if request.path == "/sessions":
            return 200, self.new_session()
        if self.error:
            return self.error[0], {"code": self.error[0], "error": self.error[1], "message": "No"}
        _, _, uid, what = request.path.split("/")
        rows = self.accounts[self.uids[uid]]
        return self.balances(rows) if what == "balances" else self.transactions(rows, request.query)

    banks = ["Elm Bank", "Elm Business", "Oak Bank"]

    def new_session(self):
        self.uids = {str(uuid.uuid4()): number for number in self.accounts}
        self.error = None
        accounts = [
            {"uid": uid, "identification_hash": f"hash-{number}", "account_id": {"iban": number}, "product": "Current"}
            for uid, number in self.uids.items()
        ]
        return {"session_id": "s", "accounts": accounts, "access": {"valid_until": self.valid_until}}

    def balances(self, rows):
        cents = 50000 + self.unexplained + sum(row["cents"] for row in rows if row["status"] == "BOOK")
        amount = {"amount": f"{cents / 100:.2f}", "currency": self.currency}
        return 200, {"balances": [{"balance_type": "ITBD", "balance_amount": amount}]}

    def transactions(self, rows, query):
        first = query.get("date_from", "")
        if self.earliest and first < self.earliest:
            return 422, {"code": 422, "error": "WRONG_TRANSACTIONS_PERIOD", "message": "Too long ago"}
        listed = [row | {"transaction_id": str(uuid.uuid4())} for row in rows if row["booking_date"] >= first]
        start = int(query.get("continuation_key", "+0"))
        following = f"+{start + PAGE}" if start + PAGE <= len(listed) else None
        return 200, {"transactions": listed[start : start + PAGE], "continuation_key": following}

    def ask(self, outlay, bank="elm bank"):
        outlay.run("config", "set", "enable-banking-url", self.address)
        options = ["--key", str(self.key_file), "--country", "gb", "--bank", bank]
        return outlay.attempt("feeds", "connect", "enable-banking", *options)

    def connect(self, outlay, today):
        assert self.ask(outlay).returncode == 0
        feed = outlay.run("feeds", "finish", self.return_address)[0]
        outlay.run("feeds", "choose", str(feed["id"]), "all", "--today", str(today))
        return str(feed["id"])
