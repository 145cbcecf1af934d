"""One result as HTML, CSV and JSON."""
