"""The app's cookies. A service worker can neither read nor set any, so they are kept here.

None expires: a phone that lay in a drawer for two years still owns its games.
"""

from http.cookies import SimpleCookie

from golfscore.pocket.phone import notes


def header(from_scripts: str = "") -> str:
    """Where a name comes twice, Django takes the later."""
    kept = (f"{name}={value}" for name, value in notes.read("cookies").items())
    return "; ".join([from_scripts, *kept])


def keep(cookies: SimpleCookie) -> None:
    jar = notes.read("cookies")
    for name, cookie in cookies.items():
        if cookie["max-age"] == 0:
            jar.pop(name, None)
        else:
            jar[name] = cookie.coded_value
    notes.write("cookies", jar)


def for_scripts(cookies: SimpleCookie) -> list[tuple[str, str]]:
    """Headers for the outer page, which sets those cookies that the app's scripts may read."""
    readable = (cookie for cookie in cookies.values() if not cookie["httponly"])
    return [("Golfscore-Cookie", f"{cookie.key}={cookie.coded_value}") for cookie in readable]
