"""A Playwright page with the methods of the other engines' windows."""


class Window:
    def __init__(self, page):
        self.goto = page.goto
        self.evaluate = page.evaluate
        self.tap = page.touchscreen.tap
        self._page = page

    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})
