"""The Django project: settings, URLs, servers and the ``golfscore`` command."""
