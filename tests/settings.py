"""The real settings, with a data folder that is thrown away."""

import os
import tempfile

_data = tempfile.TemporaryDirectory(prefix="golfscore-tests-", ignore_cleanup_errors=True)
os.environ["GOLFSCORE_DATA"] = _data.name

from golfscore.settings import *  # noqa: E402, F403

RATE_LIMITS = False
