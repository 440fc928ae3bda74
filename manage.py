#!/usr/bin/env python3
"""Django's command-line utility for administrative tasks."""

import os
import sys

if __name__ == "__main__":
    if sys.argv[1:2] == ["test"]:
        # The tests are pytest's, and Django's own runner would find none of them.
        import pytest

        sys.exit(pytest.main(sys.argv[2:]))

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "golfscore.settings")
    from django.core.management import execute_from_command_line

    execute_from_command_line(sys.argv)
