"""The pocket edition: this same app, running in a phone's browser. See docs/pocket.md.

``packing`` writes it as static files, ``phone`` is what runs under Pyodide, and ``home`` is the
server that offers it and takes its games in. The page around it is in ``static/pocket``.
"""
