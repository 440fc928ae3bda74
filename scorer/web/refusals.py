"""A refusal that is shown in its form, which so keeps what was typed."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Model
from django.forms import BaseForm

from scorer.services.errors import Refused


class Attempt:
    """Doing what a form asks for. ``status`` is that of the page which shows the form again."""

    def __init__(self, form: BaseForm) -> None:
        self.form = form
        self._refusal: Refused | None = None

    @property
    def status(self) -> int:
        return self._refusal.status if self._refusal else 422 if self.form.errors else 200

    @contextmanager
    def on(self, subject: Model, field: str | None = None) -> Iterator[None]:
        """After a refusal the ``subject`` is read afresh, so that the form can be sent again."""
        try:
            yield
        except Refused as refusal:
            self._refusal = refusal
            self.form.add_error(field, str(refusal))
            subject.refresh_from_db()
