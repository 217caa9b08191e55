"""What the build writes into index.html, to be seen and read before Python has loaded."""

from app.ui.page import page, undealt_table
from app.ui.panels.help import help_page

__all__ = ["empty_table", "help_page"]


def empty_table() -> str:
    return page(undealt_table(), {}, ready=False)
