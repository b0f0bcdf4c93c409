import os
import shutil
import subprocess
import sys

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


@pytest.fixture
def display():
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK's driver is for Linux")
def test_add_and_see_in_webkit(outlay, display):
    service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": display})
    with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
        wait = WebDriverWait(driver, 30, ignored_exceptions=[WebDriverException])

        def find(selector):
            return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))

        driver.set_window_size(500, 900)
        driver.get(outlay.link)
        find(".tabs .add").click()
        find("[name=amount][inputmode=none]")
        for key in "4.5":
            find(f'.keypad [value="{key}"]').click()
        find(".save").click()
        wait.until(lambda _: find(".figure").text == "£4.50")
        assert [entry["amount"] for entry in outlay.run("list")] == ["4.50"]
