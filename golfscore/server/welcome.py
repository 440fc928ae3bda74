"""What someone who has started the server sees."""

import io
import os
import sys
import threading
import webbrowser

import segno
from django.conf import settings

from golfscore.server.address import origin
from scorer.web.network import WILDCARDS, home_addresses, lasting_name

WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


def welcome(host: str, port: int, join_path: str) -> None:
    if settings.PUBLIC_URL and not sys.stdout.isatty():
        # This output is a log, and whoever read the link there would be an organiser.
        print(f"Golfscore is running at {settings.PUBLIC_URL}. It listens on port {port}.")
        print("“golfscore clubs” prints the organisers’ links.", flush=True)
        return
    link = origin(host, port) + join_path
    if settings.PUBLIC_URL:
        advice = f"It listens on port {port}. Whoever has this link is an organiser:"
    elif link.startswith(("http://localhost:", "http://127.", "http://[::1]:")):
        advice = "Only this computer can reach it, at this link:"
    else:
        advice = "Scan this with a phone on the same Wi-Fi, or open the link below it:"
    print(f"Golfscore is running. {advice}\n", file=sys.stderr)
    print(_qr_code(link), link, sep="\n", flush=True)
    print(file=sys.stderr)
    if (name := lasting_name()) and home_addresses():
        print(f"Its lasting address on this network is http://{name}:{port}", file=sys.stderr)
    print(f"Games are kept in {settings.DATA_DIR}", file=sys.stderr)
    if settings.AUTOMATIC_BACKUPS:
        print(f"Backups are kept in {settings.BACKUP_DIR}", file=sys.stderr)
    print("Leave this window open while you play. Ctrl-C stops Golfscore.", file=sys.stderr)

    if sys.stdout.isatty() and _has_desktop():
        # A cookie for "localhost" still holds when this computer gets another address.
        local = origin("localhost" if host in WILDCARDS else host, port) + join_path
        # Some ways of opening a browser return only when it is closed.
        threading.Thread(target=webbrowser.open, args=[local], daemon=True).start()


def _qr_code(link: str) -> str:
    drawing = io.StringIO()
    compact = _can_print("▀▄█")
    segno.make_qr(link).terminal(drawing, border=2, compact=compact)
    lines = drawing.getvalue().splitlines()
    if compact and sys.stdout.isatty() and os.name == "posix":
        # On a light terminal the code would be a negative, which some cameras do not read.
        lines = [WHITE_ON_BLACK.format(line) for line in lines]
    return "\n".join(lines) + "\n"


def _can_print(text: str) -> bool:
    return text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding) == text


def _has_desktop() -> bool:
    """Without one, Python would open a text browser over the QR code."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, signs))
