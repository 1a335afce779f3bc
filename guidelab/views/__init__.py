"""HTML, plots and widgets of the records."""
