"""Moved to `paths` and `copies`."""

from .copies import Copies
from .paths import FILE, library_folder, note_video, stamp, video_of

__all__ = ["FILE", "Copies", "library_folder", "note_video", "stamp", "video_of"]
