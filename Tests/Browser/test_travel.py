import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect
from steps import button, link, tap_amount


class Services(BaseHTTPRequestHandler):
    """currency-api and Nominatim."""

    def do_GET(self):
        address = {"address": {"road": "Götgatan", "city": "Stockholm", "country": "Sweden", "country_code": "se"}}
        rates = {"date": self.path[1:11], "eur": {"eur": 1, "gbp": 0.8294, "sek": 11}}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(address if self.path.startswith("/reverse") else rates).encode())


@pytest.fixture
def services(outlay):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Services)
    threading.Thread(target=server.serve_forever).start()
    outlay.run("config", "set", "rates-url", f"http://127.0.0.1:{server.server_port}/{{date}}")
    outlay.run("config", "set", "geocoder-url", f"http://127.0.0.1:{server.server_port}")
    yield
    server.shutdown()


def test_kronor_are_shown_in_pounds_and_found_by_town(pair, outlay, services):
    position = {"latitude": 59.3165, "longitude": 18.0725}
    page = pair(outlay, geolocation=position, permissions=["geolocation"], timezone_id="Europe/Stockholm")
    page.goto("/settings/places")
    page.get_by_role("switch").check()
    button(page, "Save").tap()
    page.get_by_text("Record places: on").wait_for()

    link(page, "Add").tap()
    expect(page.get_by_label("Place")).to_have_attribute("placeholder", "Finding the address…")
    expect(page.get_by_label("Currency")).to_have_value("SEK")
    tap_amount(page, "48")
    page.get_by_label("Merchant").fill("Fabrique")
    page.get_by_role("radio", name="Coffee").tap()
    button(page, "Save").tap()
    expect(page.locator(".entry")).to_have_text("☕FabriqueCoffee · Stockholm−SEK 48.00£3.62")

    page.goto("/activity?search=stockholm")
    expect(page.locator(".figure")).to_have_text("£3.62")

    link(page, "Add").tap()
    button(page, "Fabrique").tap()
    tap_amount(page, "100")
    expect(page.locator(".worth summary")).to_contain_text("£7.54")
    page.locator(".worth summary").tap()
    page.get_by_label("Charged by the bank").fill("7.70")
    button(page, "Save").tap()
    expect(page.locator(".entry").first).to_have_text("☕FabriqueCoffee · Stockholm−SEK 100.00£7.70")
