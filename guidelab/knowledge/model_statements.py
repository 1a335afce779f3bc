"""Moved to `channels`."""

from .channels import digest

__all__ = ["digest"]
