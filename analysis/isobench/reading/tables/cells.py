"""The cells of our CSV files. A user's text must not run as a formula when a spreadsheet opens one."""

import re

SWITCHES = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
# Apostrophes that the text already starts with are covered too, so that unescaping is exact.
_FORMULA = re.compile(r"'*\s*[-=+@]")


def escape_formula(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unescape_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
