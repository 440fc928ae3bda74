"""What runs on the phone, under Pyodide, around the unchanged app."""
