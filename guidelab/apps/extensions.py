"""Commands that another installed package adds, as the developer tools do."""

from importlib.metadata import entry_points

from cyclopts import App


def add_installed_commands(app: App, group: str) -> None:
    for entry in entry_points(group=group):
        app.command(entry.load(), name=entry.name)
