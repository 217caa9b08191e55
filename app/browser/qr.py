"""QR codes for links. The encoder is fetched the first time one is drawn."""

from pyodide.ffi import JsException

from app.browser.shell import load_script


async def qr_svg(text: str) -> str | None:
    """An inline SVG, dark on white, that fills the width it is given. None if the encoder cannot be fetched."""
    try:
        encoder = await load_script("qr.js")
    except JsException:
        return None
    return str(encoder.qrSvg(text))
