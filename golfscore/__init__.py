"""The Django project: settings, URLs, servers and the ``golfscore`` command."""

__version__ = "0.2.0"
