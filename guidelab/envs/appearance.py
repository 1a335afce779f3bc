"""How a private screen looks, and the settings files that make it so."""

from pathlib import Path
from xml.sax.saxutils import escape

from pydantic import Field

from ..core.records import Record
from ..core.store import write_atomically
from .profiles import SETTINGS

_MAXIMIZED = '<application class="*" type="normal"><maximized>yes</maximized></application>'


class Appearance(Record):
    """A private screen's size, themes and fonts. A theme that is not installed gives way to the default."""

    width: int = Field(1280, ge=200, le=7680)
    height: int = Field(800, ge=200, le=4320)
    theme: str = "Adwaita"  # of GTK, such as "Adwaita-dark"
    icon_theme: str = "Adwaita"
    window_theme: str = "Clearlooks"  # of Openbox
    cursor_theme: str = "Adwaita"
    font: str = "DejaVu Sans"
    font_size: int = Field(10, ge=6, le=32)
    scale: float = Field(1.0, ge=0.5, le=4)
    background: int = 0x3B4A5A  # 0xRRGGBB
    maximized: bool = False  # whether main windows open so

    @property
    def dpi(self) -> int:
        return round(96 * self.scale)

    def variables(self) -> dict[str, str]:
        return {
            "XCURSOR_THEME": self.cursor_theme,
            "XCURSOR_SIZE": str(round(24 * self.scale)),
            "QT_FONT_DPI": str(self.dpi),
        }

    def write_settings(self, home: Path) -> None:
        gtk = {
            "theme-name": self.theme,
            "icon-theme-name": self.icon_theme,
            "cursor-theme-name": self.cursor_theme,
            "font-name": f"{self.font} {self.font_size}",
            "xft-dpi": self.dpi * 1024,
        }
        ini = "[Settings]\n" + "".join(f"gtk-{name}={value}\n" for name, value in gtk.items())
        template = (SETTINGS / "openbox.xml").read_text(encoding="utf-8")
        names = {"theme": escape(self.window_theme), "font": escape(self.font)}
        openbox = template.format(**names, font_size=self.font_size, applications=_MAXIMIZED * self.maximized)
        files = {
            ".config/gtk-3.0/settings.ini": ini,
            ".config/gtk-4.0/settings.ini": ini,
            ".config/openbox/rc.xml": openbox,
            # Otherwise a shape that the theme names differently comes from the system's own theme.
            ".icons/default/index.theme": f"[Icon Theme]\nInherits={self.cursor_theme}\n",
        }
        for name, text in files.items():
            write_atomically(home / name, text)
