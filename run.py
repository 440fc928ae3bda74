#!/usr/bin/env python3
"""Start Golfscore with `python3 run.py`, or test it with `python3 run.py test`.

Even Python 2 must be able to read this file, to say that it is too old.
"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            "Golfscore needs Python 3.11 or later, and this is Python "
            + sys.version.split()[0]
            + ". Install the latest from https://www.python.org/downloads/ and start again with it."
        )

    from golfscore.launcher import launch

    sys.exit(launch(sys.argv[1:]))
