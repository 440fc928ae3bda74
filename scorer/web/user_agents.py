"""What a request's User-Agent header tells about its sender."""

import re

# Each browser also names those after it.
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")
_BROWSERS = {
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Edg": "Edge",
    "Samsung": "Samsung",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
# By name, as "bot" alone would catch people's own scripts, and phones made by Cubot.
# Signal calls itself WhatsApp, and Apple's Messages both Facebook and Twitter.
_PREVIEWS = re.compile(
    r"^WhatsApp/|facebookexternalhit|(Twitter|Telegram|Slack|Discord|LinkedIn)bot|Mattermost-Bot"
    r"|Google-PageRenderer|Synapse|Preview",
    re.IGNORECASE,
)


def label_of(user_agent: str) -> str:
    """Such as "iPhone · Safari"."""
    systems = [name for name in _SYSTEMS if name in user_agent]
    browsers = [name for sign, name in _BROWSERS.items() if sign in user_agent]
    return " · ".join(systems[:1] + browsers[:1])


def is_link_preview(user_agent: str) -> bool:
    """Whether a chat is fetching a link to show what is behind it."""
    return bool(_PREVIEWS.search(user_agent))
