"""Reading a response as a browser without JavaScript would."""

from collections import defaultdict
from html.parser import HTMLParser


class _Parser(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.elements = []
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))


def elements(response):
    """Every element as its tag and attributes, in document order."""
    return _Parser(response).elements


def form_data(response, form_id=None):
    """What the inputs of one form, or else of the whole page, would send."""
    data, current = defaultdict(list), None
    for tag, attributes in elements(response):
        if tag == "form":
            current = attributes.get("id")
        if tag != "input" or "name" not in attributes or form_id not in {None, current}:
            continue
        if attributes.get("type") not in {"checkbox", "radio"}:
            data[attributes["name"]].append(attributes.get("value", ""))
        elif "checked" in attributes:
            data[attributes["name"]].append(attributes.get("value", "on"))
    return dict(data)
