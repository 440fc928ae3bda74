"""The ``golfscore`` command: Django's management commands, with one-line errors.

``score`` and ``bot`` are plain modules here, because they need no Django and start faster without.
"""

import io
import os
import re
import sys
from importlib import import_module

from golfscore import __version__
from golfscore.cli.refusal import Parser, Refusal

COMMANDS = {
    "serve": "Start the app, and show the link for phones. This is the default.",
    "score": "Score one hole: a line per hand, with its score and its points.",
    "bot": "Play as a bot: a view per line in, a move per line out.",
    "clubs": "List the clubs, each with its organiser's link.",
    "export": "Write the home club's games to standard output.",
    "import": "Add a file's games to the home club, all or none.",
    "backup": "Write everything on the server to one file. Safe while it runs.",
    "restore": "Check a backup, and put it in the place of the server's games.",
    "pocket": "Write the pocket edition, which runs on a phone with no server.",
    "demo": "Fill a separate club with simulated games, and show its link.",
}


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show a name must not cost the link beside it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _dispatch(sys.argv[1:])
        sys.stdout.flush()
    except Refusal as refusal:
        print("golfscore:", *str(refusal).split(), file=sys.stderr)
        return refusal.status
    except OSError as error:
        # A broken pipe only means that the reader has had enough, as `head` does.
        if not isinstance(error, BrokenPipeError):
            print("golfscore:", error, file=sys.stderr)
        # Python would try to flush once more.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _dispatch(words: list[str]) -> None:
    if words[:1] == ["--version"]:
        print("golfscore", __version__)
        return
    if words[:1] in (["-h"], ["--help"], ["help"]):
        print("usage: golfscore [COMMAND] [--help] [--version]\n")
        for name, summary in COMMANDS.items():
            print(f"  {name:<9}{summary}")
        return
    if not words or words[0].startswith("-"):
        words = ["serve", *words]
    name, *arguments = words
    if name not in COMMANDS:
        raise Refusal(f"“{name}” is no command. Choose one of: {', '.join(COMMANDS)}.", status=2)
    parser = Parser(prog=f"golfscore {name}", description=COMMANDS[name])
    if name in ("score", "bot"):
        command = import_module(f"{__name__}.{name}")
        command.add_arguments(parser)
        # A hand may begin with a minus, and a true minus sign keeps it from passing for an option.
        arguments = [re.sub(r"^-(?=\d+\D)", "−", word) for word in arguments]
        command.run(parser.parse_intermixed_args(arguments))
    else:
        import_module(f"{__name__}.management").run(name, parser, arguments)
