"""Logs that are safe to paste into a bug report."""

import logging
import re

_TOKEN = re.compile(r"(?<=/join/)[\w%-]+")


class DiscreetFormatter(logging.Formatter):
    """Leaves out the secret part of links, in tracebacks too."""

    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN.sub("[secret]", super().format(record))
