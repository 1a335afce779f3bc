"""Procedures with their named values."""

from .guide import procedures_html

__all__ = ["procedures_html"]
