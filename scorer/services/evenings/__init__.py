"""Running a games night. ``seen`` is always the version of the evening that the form showed."""
