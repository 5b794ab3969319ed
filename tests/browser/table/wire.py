"""Stands between a page and its tables' sockets, to count or lose what passes."""

import json


class Wire:
    """Set it up before the page opens.

    `losing` is "actions", "documents" or "answers" (all that the server says), dropped on a
    socket that stays open.
    `blocked` closes every new socket at once, as a proxy that drops `Upgrade` does.
    """

    def __init__(self, page, blocked=False):
        self.blocked, self.losing = blocked, None
        self.on_socket, self.by_http = [], []
        page.route_web_socket("**/live", self._connect)
        page.on("request", self._note)

    def _note(self, request):
        if request.url.endswith("/actions"):
            self.by_http.append(request.post_data_json["action"])

    def _connect(self, browser):
        if self.blocked:
            browser.close(code=1002)
            return
        server = browser.connect_to_server()

        def upstream(text):
            message = json.loads(text)
            if "action" in message:
                self.on_socket.append(message["action"])
            if self.losing != "actions":
                server.send(json.dumps(message))

        def downstream(text):
            is_document = "version" in json.loads(text)
            if self.losing != "answers" and not (is_document and self.losing == "documents"):
                browser.send(text)

        browser.on_message(upstream)
        server.on_message(downstream)
