from argparse import ArgumentParser
from typing import NoReturn


class Refusal(Exception):
    """Ends a command with one plain line that names the cause, and no traceback."""

    def __init__(self, message: str, *, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message}. See “{self.prog} --help”.", status=2)
