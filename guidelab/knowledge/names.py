"""Moved to `paths`."""

from .paths import check_name, folder_name, legible

__all__ = ["check_name", "folder_name", "legible"]
