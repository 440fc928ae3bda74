import re
from urllib.parse import urljoin

_IN_PAGE = re.compile(r'(?:href|src)="(/static/[^"#]+)')
_IMPORTED = re.compile(r'(?:from|import)\s*"(\.[^"]+\.js)"')


def linked_assets(visitor, page):
    """Fetch the static files that a page names, and the modules that those import."""
    waiting, assets = _IN_PAGE.findall(visitor.get(page).text), {}
    while waiting:
        path = waiting.pop()
        if path not in assets:
            assets[path] = visitor.get(path)
            waiting += [urljoin(path, name) for name in _IMPORTED.findall(assets[path].text)]
    return assets
