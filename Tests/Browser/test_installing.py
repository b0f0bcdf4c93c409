import subprocess
import sys
from pathlib import Path

from harness import ROOT
from playwright.sync_api import expect
from steps import button


def test_chromium_finds_it_installable(page):
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error for error in errors if error["errorId"] != "in-incognito"] == []


def test_accent_theme_and_picture_apply(page):
    page.goto("/settings/appearance")
    page.get_by_role("radio", name="Pink").tap()
    page.get_by_text("Accent colour: pink").wait_for()
    page.get_by_role("radio", name="Dark").tap()
    page.get_by_text("Theme: dark").wait_for()
    page.get_by_label("Behind Today").set_input_files(ROOT / "Sources/Assets/Files/web/icons/icon-512.png")
    page.get_by_text("Saved the picture").wait_for()
    page.goto("/")
    expect(page.locator("body")).to_have_css("caret-color", "rgb(255, 148, 198)")
    expect(page.locator(".backdrop")).to_have_js_property("naturalWidth", 512)


def test_the_widget_shows_totals_and_then_their_age(page, outlay, tmp_path):
    outlay.run("add", "4.50 at Secret Shop")
    page.goto("/settings/widget")
    button(page, "Set up a widget").tap()
    script = page.locator(".copyable code").first.text_content()
    keychain = tmp_path / "keychain.json"
    keychain.write_text("{}")

    def widget(minutes_later):
        deno = [Path(sys.executable).with_name("deno"), "run", "--allow-read", "--allow-write", "--allow-net=127.0.0.1"]
        command = [*deno, Path(__file__).with_name("scriptable_double.js"), keychain, minutes_later]
        return subprocess.check_output(command, input=script, text=True, timeout=60).strip()

    assert widget("0") == "Today|£4.50|£4.50 this week|£4.50 this month"
    assert "Secret" not in keychain.read_text()
    outlay.stop()
    assert widget("180").startswith("As of 3 h ago|£4.50")
