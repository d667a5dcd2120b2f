"""A palette PNG, compressed by ISA-L.

Pillow's own encoder makes a file of the same size, but takes five times as long: more than all
the rest of a click.
"""

import struct

from isal.isal_zlib import compress, crc32
from PIL import Image

from bot.pictures.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])


def png(indices: Image.Image) -> bytes:
    width, height = indices.size
    rows = indices.crop((-1, 0, width, height))  # Each starts with a zero, for "no filter".
    chunks = {
        b"IHDR": struct.pack(">II", width, height) + _EIGHT_BIT_PALETTE,
        b"PLTE": PALETTE,
        b"IDAT": compress(rows.tobytes(), 1),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", crc32(kind + body))
        for kind, body in chunks.items()
    )
