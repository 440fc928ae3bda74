#!/usr/bin/env python3
"""Django's command-line utility for administrative tasks."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.argv[1:2] == ["test"]:
        # The tests are pytest's, and Django's own runner would find none of them.
        import pytest

        sys.exit(pytest.main(sys.argv[2:]))

    # Development keeps away from the games that `golfscore serve` has.
    os.environ.setdefault("GOLFSCORE_DATA", str(Path(__file__).resolve().with_name(".data")))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "golfscore.settings")
    from django.core.management import execute_from_command_line

    from golfscore.server import data_folder

    data_folder.make_private(data_folder.location())
    execute_from_command_line(sys.argv)
