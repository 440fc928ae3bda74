"""The Django project: settings, URLs, servers and the ``golfscore`` command."""

__version__ = "0.1.0"
