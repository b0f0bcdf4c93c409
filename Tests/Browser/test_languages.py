"""A long, right-to-left pseudo-language shows words that are left in the code, and layouts that break."""

import json
import re
import string

import pytest
from harness import Outlay
from test_accessibility import SCREENS
from words import template

HEBREW = str.maketrans(string.ascii_letters, "אבגדהוזחטיכלמנסעפצקרשתךםןף" * 2)
# Names and codes, which are the same in every language.
NAMES = set(
    re.findall(
        r"\w+", "Outlay iPhone Android SimpleFIN Bridge Enable Banking JSON POST INBOX Linux computer kept txt outlay"
    )
)
FIELDS = {"amount", "app", "merchant", "name", "subtitle", "text", "title"}
PROGRAMS = {"HTTPS", "http", "age", "freexl", "pdftotext", "qpdf", "rclone", "vips"}
MESSAGE_WORDS = {"You", "spent", "New", "card", "transaction", "GBP"}
WORDS_ON_PAGE = """() => {
    for (const part of document.querySelectorAll("select, code, textarea, .quote, noscript")) part.remove();
    const attributes = [...document.querySelectorAll("[aria-label], [placeholder]")];
    const texts = [...document.body.querySelectorAll("*")].flatMap((part) => [...part.childNodes])
        .filter((node) => node.nodeType === 3);
    return [...texts.map((node) => node.data), ...attributes.map((part) => part.ariaLabel ?? "")].join(" ");
}"""


def stretched(text):
    return re.sub(r"[A-Za-z]+", lambda word: (word[0] + word[0][: len(word[0]) * 2 // 5]).translate(HEBREW), text)


def pseudo_catalogue():
    entries = []
    for entry in template().split("\n\n")[1:]:
        text = json.dumps(stretched(json.loads(re.search(r"^msgid (.*)", entry, re.MULTILINE)[1])), ensure_ascii=False)
        entries.append(
            re.sub(r'^(msgstr\S*) ""', lambda line, text=text: f"{line[1]} {text}", entry, flags=re.MULTILINE)
        )
    return "\n\n".join(entries)


@pytest.fixture
def household(tmp_path):
    """Its own names are in the same script, so that any Latin word comes from the code."""
    outlay = Outlay(tmp_path / "data")
    outlay.run("config", "set", "currency", "GBP")
    for bank in ["אלף", "בית"]:
        entry = outlay.run("capture", f"You spent £{len(outlay.run('list')) + 20}.40 at חנות", "--app", bank)["entry"]
        outlay.run("accounts", "set", bank, "--person", bank)
    outlay.run("edit", entry["id"], "--category", "Food", "--note", "#טיול")
    outlay.run("owe", entry["id"], "--by", "דן", "--amount", "5")
    for command in [
        ["capture", "New card transaction"],
        ["people", "split"],
        ["budgets", "set", "900"],
        ["bills", "add", "500 דירה"],
        ["goals", "add", "יפן", "300"],
    ]:
        outlay.run(*command)
    (outlay.folder / "languages").mkdir()
    (outlay.folder / "languages/he.po").write_text(pseudo_catalogue())
    outlay.start()
    yield outlay, entry["id"]
    outlay.stop()


def test_no_screen_has_words_in_code_or_overflows(pair, household):
    outlay, entry = household
    page = pair(outlay, locale="he", viewport={"width": 375, "height": 667})
    own = [f"/entries/{entry}{action}" for action in ["", "/edit", "/owed", "/split", "/merge"]]
    faults = {}
    for address in [*SCREENS, *own, "/owed?name=דן", "/activity?tag=טיול"]:
        page.goto(address)
        assert page.locator("html").get_attribute("dir") == "rtl"
        is_too_wide = page.evaluate("document.documentElement.scrollWidth") > 375
        words = (
            set(re.findall(r"[A-Za-z]{3,}", page.evaluate(WORDS_ON_PAGE))) - NAMES - FIELDS - PROGRAMS - MESSAGE_WORDS
        )
        if words or is_too_wide:
            faults[address] = words or "too wide"
    assert not faults, str(faults)


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_each_language_fits_a_small_phone(pair, demo, language):
    page = pair(demo, locale=language, viewport={"width": 375, "height": 667})
    for address in SCREENS:
        page.goto(address)
        assert page.locator("html").get_attribute("lang") == language
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, address
