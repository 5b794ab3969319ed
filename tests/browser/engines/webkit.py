"""WebKit, the engine of every iPhone: WebKitGTK on a virtual display, driven by Selenium."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.browser.engines.programs import program, running
from tests.support.serving import PATIENCE, wait_for

_VARIABLES = {
    "GDK_BACKEND": "x11",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GSETTINGS_BACKEND": "memory",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    # Its gtk-3.0 folder lets the window be as narrow as a phone, and asks for reduced motion.
    "XDG_CONFIG_HOME": str(Path(__file__).parent),
}


@contextmanager
def launch():
    driver, xvfb = program("WebKitWebDriver"), program("Xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2000x1400x24"]
    with running(command, stdout=subprocess.PIPE) as screen:
        display = {"DISPLAY": ":" + screen.stdout.readline().strip()}
        service = WebKitGTKService(driver, env=os.environ | _VARIABLES | display)
        with WebKitGTK(WebKitGTKOptions(), service) as browser:
            browser.set_script_timeout(PATIENCE)
            yield Window(browser)


class Window:
    def __init__(self, browser):
        self._browser = browser

    def goto(self, url):
        self._browser.get(url)

    def evaluate(self, function, argument=None):
        return self._browser.execute_script(f"return ({function})(arguments[0])", argument)

    def tap(self, x, y):
        pointer = ActionChains(self._browser, duration=0)
        pointer.w3c_actions.pointer_action.move_to_location(x, y).click()
        pointer.perform()

    def resize(self, width, height):
        toolbar = self.evaluate("() => outerHeight - innerHeight")
        self._browser.set_window_size(width, height + toolbar)
        wait_for(lambda: self.evaluate("() => [innerWidth, innerHeight]") == [width, height])

    def screenshot(self, path):
        self._browser.save_screenshot(path)
