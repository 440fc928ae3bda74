from typing import Any

import uvicorn
from django.core.management.commands import runserver
from django.utils import autoreload

from golfscore.server import address, serving


class Command(runserver.Command):
    help = "Serve the app for development, with live updates. It reloads when a file changes."
    addr: str
    port: str

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        if not options["skip_checks"]:
            self.check()
        self.check_migrations()
        with address.listen(self.addr, int(self.port)) as listener:
            origin = address.origin(self.addr, listener.getsockname()[1])
            self.stdout.write(f"Development server at {origin}/")
            self.stdout.flush()
            uvicorn.Server(serving.config()).run([listener])
