"""The pages, without live updates. ``golfscore.asgi`` adds those."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "golfscore.settings")

application = get_wsgi_application()
