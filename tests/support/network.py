"""A connection that fails at the worst moment."""

import re

from tests.support.server import PHONE_HOST

SCORES = re.compile(r"/holes/|/events")


def cut(page, pattern=SCORES):
    """Keep holes and live updates from this phone. Pages still open, unless the pattern says."""
    page.context.route(pattern, lambda route: route.abort())


def mend(page):
    page.context.unroute_all()


def lose_reply(page, pattern):
    """Let the next such request reach the server, and cut the connection before its reply."""

    def deliver(route):
        request = route.request
        cookies = "; ".join(f"{c['name']}={c['value']}" for c in page.context.cookies())
        # Only the browser can resolve the phone's name for the server.
        headers = {"cookie": cookies, "host": request.url.split("/")[2]}
        url = request.url.replace(PHONE_HOST, "127.0.0.1")
        assert route.fetch(url=url, headers=request.headers | headers).ok
        route.abort()

    page.route(pattern, deliver, times=1)
