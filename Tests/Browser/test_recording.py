import json
from datetime import date, timedelta
from pathlib import Path
from threading import Event

from doubles import post
from feeds import EnableBanking, row
from mail import alert, dovecot
from playwright.sync_api import expect
from steps import button, link


def test_a_phone_is_set_up_from_an_empty_home_and_tested(page, outlay):
    page.get_by_text("Pass on bank notifications").tap()
    link(page, "Android").tap()
    button(page, "Make my address").tap()
    with page.expect_download() as download:
        button(page, "Download the macro").tap()
    request = json.loads(Path(download.value.path()).read_text())["macro"]["m_actionList"][0]["requestConfig"]
    expect(page.get_by_text("Waiting for your phone")).to_be_visible()

    post(request["urlToOpen"], request["contentBodyText"])
    expect(page.get_by_text("It works")).to_be_visible()
    assert (outlay.run("list"), outlay.run("inbox")) == ([], [])


def test_a_mailbox_is_tested_at_once_and_read_by_the_server(pair, outlay):
    with dovecot() as mailbox:
        mailbox.deliver(alert("4.50", "STARBUCKS"))
        outlay.stop()
        outlay.environment["SSL_CERT_FILE"] = str(mailbox.certificate)
        outlay.start()
        page = pair(outlay)
        page.get_by_text("Read mail alerts").tap()
        page.get_by_label("Mail address").fill("me@home.example")
        page.get_by_text("Another server or folder").tap()
        page.get_by_label("IMAP server").fill(mailbox.server)
        page.get_by_label("App password").fill("wrong")
        button(page, "Connect").tap()
        expect(page.get_by_role("alert")).to_contain_text("refused the password")

        page.get_by_label("App password").fill("secret")
        button(page, "Connect").tap()
        page.get_by_text("Say yes once").tap()
        page.get_by_role("button", name="Yes").tap()
        link(page, "Home").tap()
        expect(page.locator(".entry")).to_contain_text("Starbucks")


def test_a_bank_is_connected_and_home_warns_before_its_consent_ends(page, outlay, tmp_path):
    with EnableBanking(tmp_path) as bank:
        next(iter(bank.accounts.values())).append(row(date.today() - timedelta(1), -450, "Starbucks"))
        bank.valid_until = f"{date.today() + timedelta(3)}T00:00:00Z"
        outlay.run("config", "set", "enable-banking-url", bank.address)
        page.get_by_text("Connect a bank").tap()
        page.get_by_text("Europe", exact=True).tap()
        page.get_by_label("The application's key").set_input_files(bank.key_file)
        page.get_by_label("Bank", exact=True).fill("Oak")
        button(page, "Continue").tap()
        expect(link(page, "Open your bank")).to_have_attribute("href", f"{bank.address}/consent")
        page.goto("/settings/capture/bank/return?" + bank.return_address.split("?")[1])
        button(page, "Fetch their history").tap()
        expect(page.get_by_text("Last delivered today")).to_be_visible()

        link(page, "Home").tap()
        expect(page.locator(".entry")).to_contain_text("Starbucks")
        page.get_by_text("Your consent at Oak Bank lasts until").tap()
        button(page, "Renew your consent").tap()
        expect(link(page, "Open your bank")).to_be_visible()
        page.get_by_label("That page's address").fill(bank.return_address)
        button(page, "Finish").tap()
        expect(page.get_by_role("heading", name="Oak Bank")).to_be_visible()


class SlowBank(EnableBanking):
    """It lists no rows until it is let."""

    def __init__(self, folder):
        super().__init__(folder)
        self.is_asked, self.may_answer, self.has_answered = Event(), Event(), Event()

    def transactions(self, rows, query):
        self.is_asked.set()
        self.may_answer.wait(30)
        return super().transactions(rows, query)

    def balances(self, rows):
        self.has_answered.set()
        return super().balances(rows)


def test_a_first_fetch_is_stopped_with_nothing_half_done(page, outlay, tmp_path):
    with SlowBank(tmp_path) as bank:
        next(iter(bank.accounts.values())).append(row(date.today() - timedelta(1), -450, "Starbucks"))
        bank.ask(outlay)
        page.goto("/settings/capture/bank/return?" + bank.return_address.split("?")[1])
        button(page, "Fetch their history").tap()
        expect(page.get_by_text("Fetching the history of account 1 of 1")).to_be_visible()
        assert bank.is_asked.wait(30)
        button(page, "Stop").tap()
        expect(button(page, "Fetch their history")).to_be_visible()
        bank.may_answer.set()
        assert bank.has_answered.wait(30)
        page.wait_for_timeout(500)
        assert outlay.run("list") == []
        button(page, "Fetch their history").tap()
        expect(button(page, "Check now")).to_be_visible(timeout=15_000)
        assert [entry["amount"] for entry in outlay.run("list")] == ["4.50"]
