"""Pictures are NumPy arrays of rows, columns and blue, green, red, as in OpenCV."""

from hashlib import sha256
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np

from .errors import GuidelabError
from .geometry import Box, Size
from .store import write_atomically

Picture = np.ndarray
STORED_SIDE = 1920  # the longer side of a stored picture, at most


def size_of(picture: Picture) -> Size:
    return picture.shape[1], picture.shape[0]


def bounds(picture: Picture) -> Box:
    return Box(0, 0, picture.shape[1], picture.shape[0])


def encode(picture: Picture, suffix: str = ".png", quality: int = 88) -> bytes:
    options = [cv2.IMWRITE_JPEG_QUALITY, quality] if suffix == ".jpg" else []
    return cv2.imencode(suffix, picture, options)[1].tobytes()


def compact(picture: Picture, longest: int = STORED_SIDE, exact: bool = False) -> bytes:
    """A picture as WebP, in which small text stays legible at two fifths of the size of JPEG.

    With `exact` nothing is lost, as a crop that will be matched against screens needs.
    """
    from PIL import Image  # OpenCV offers only the encoder's slow setting

    file = BytesIO()
    image = Image.fromarray(cv2.cvtColor(shrunk(picture, longest), cv2.COLOR_BGR2RGB))
    image.save(file, "WEBP", lossless=exact, quality=10 if exact else 55, method=2)
    return file.getvalue()


def keep_picture(picture: Picture, folder: Path, exact: bool = False) -> str:
    """Store a picture in a guide's folder, and give its path from there. Equal pictures share one file."""
    digest = sha256(repr((picture.shape, exact)).encode())
    digest.update(np.ascontiguousarray(picture).data)
    name = f"pictures/{digest.hexdigest()[:24]}.webp"
    if not (folder / name).exists():
        monitors = max(1, round(picture.shape[1] / picture.shape[0] * 9 / 16))  # side by side
        write_atomically(folder / name, compact(picture, STORED_SIDE * monitors, exact))
    return name


def decode(data: bytes, name: str = "The data") -> Picture:
    picture = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR) if data else None
    if picture is None:
        raise GuidelabError(f"{name} is not a picture")
    return picture


def read_picture(path: Path) -> Picture:
    return decode(path.read_bytes(), str(path))


def shrunk(picture: Picture, longest: int) -> Picture:
    """The picture with its longer side at most `longest`."""
    factor = longest / max(picture.shape[:2])
    if factor >= 1:
        return picture
    size = [max(1, round(side * factor)) for side in picture.shape[1::-1]]
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
