"""Real WebKit and Firefox under Selenium, since Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

# Selenium must neither download drivers nor report its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


class NotInstalled(Exception):
    """The message names what to install."""


def _program(*names: str, package: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise NotInstalled(f"{names[0]} is not on PATH; it comes with {package}")


@contextmanager
def _virtual_screen() -> Iterator[str]:
    command = [_program("Xvfb", package="xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield ":" + xvfb.stdout.readline().strip()
        finally:
            xvfb.terminate()


@contextmanager
def webkit() -> Iterator[WebDriver]:
    driver = _program("WebKitWebDriver", package="webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    if browsers := sorted(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")):
        options.binary_location = str(browsers[0])
    options.add_argument("--automation")
    with _virtual_screen() as display:
        service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield browser


@contextmanager
def firefox() -> Iterator[WebDriver]:
    service = webdriver.FirefoxService(_program("geckodriver", package="conda-forge's geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox", package="firefox-esr")
    options.add_argument("--headless")
    with webdriver.Firefox(options=options, service=service) as browser:
        yield browser


ENGINES = {"webkit": webkit, "firefox": firefox}
