"""QR codes for links. The encoder is fetched the first time one is drawn."""

from app.browser.shell import load_script


async def qr_svg(text: str) -> str:
    """An inline SVG, dark on white with its quiet zone, that fills the width it is given."""
    encoder = await load_script("qr.js")
    return str(encoder.qrSvg(text))
