"""Picture files as phones save them, and the colours that the page makes of them."""

import base64
import io
import struct
import zlib

from PIL import ExifTags, Image

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 180, 60), (30, 60, 220), (240, 220, 40)
QUARTERS = [RED, GREEN, BLUE, YELLOW]
"""In reading order. Any turn or flip of a picture changes the order."""

AS_THE_SENSOR_SAW_IT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    6: Image.Transpose.ROTATE_90,
    8: Image.Transpose.ROTATE_270,
}
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(4000)
"""How an iPhone's photo begins. Chromium has no decoder that would read further."""


def quartered(width=600, height=400):
    image = Image.new("RGB", (2, 2))
    image.putdata(QUARTERS)
    return image.resize((width, height), Image.Resampling.NEAREST)


def saved(image, file_format, **options):
    file = io.BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()


def plain(colour):
    return saved(Image.new("RGB", (64, 64), colour), "PNG")


def turned_jpeg(orientation, *size):
    """A JPEG that shows the quarters in order only if its EXIF orientation is obeyed."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Model] = "A phone"
    return saved(quartered(*size).transpose(AS_THE_SENSOR_SAW_IT[orientation]), "JPEG", exif=exif)


def animated_gif():
    second_frame = Image.new("RGB", quartered().size)
    return saved(quartered(), "GIF", save_all=True, append_images=[second_frame])


def png_claiming(width, height):
    """A small PNG whose header gives another size."""
    png = plain(RED)
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def from_data_url(url):
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))


def quarters_of(image):
    """The colour in the middle of each quarter, in reading order."""
    width, height = image.size
    return [image.getpixel((width * x // 4, height * y // 4)) for y in (1, 3) for x in (1, 3)]


def nearest_quarters(image):
    """Like `quarters_of`, but a colour that compression has shifted a little is put back."""
    return [
        next((known for known in QUARTERS if is_close(found, known)), found)
        for found in quarters_of(image)
    ]


def is_close(colour, other):
    return all(abs(a - b) <= 12 for a, b in zip(colour, other, strict=True))


def luminance(colour):
    """Relative luminance, as WCAG defines it."""
    shares = [channel / 255 for channel in colour]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(colour, other):
    darker, lighter = sorted([luminance(colour), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)
