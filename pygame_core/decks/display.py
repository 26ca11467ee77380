"""How numbers are printed on cards: exactly, so that what two cards show agrees with who wins."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame_core.decks.units import factor

DASH = "–"
NOTATIONS = ("", "marks", "clock")

# Each unit is a thousand of the one before.
_LADDERS = (("g", "kg", "t"), ("g/l", "kg/l"))
_WIDE_RANGE = 10_000
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Style(NamedTuple):
    """How one value is printed on all the cards of a deck."""

    units: tuple[str, ...]
    decimals: int
    grouped: bool
    clock: bool = False

    def show(self, number: float, language: str) -> tuple[str, str]:
        """The number, in the largest of the units that it fills, and that unit."""
        if self.clock:
            return clock(number, self.units[0], language), self.units[0]
        digits, exponent = _scientific(number)
        step = max(0, min(exponent // 3, len(self.units) - 1))
        exponent -= 3 * step
        comma, separator = (",", ".") if language == "de" else (".", ",")
        if -7 < exponent < 15:
            whole, fraction = _split(digits, exponent)
            if self.grouped:
                whole = f"{int(whole):,}".replace(",", separator)
            fraction, power = fraction.ljust(self.decimals, "0"), ""
        else:
            whole, fraction = _split(digits, 0)
            power = "·10" + str(exponent).translate(_SUPERSCRIPT)
        sign = "−" if number < 0 else ""
        return sign + whole + (comma + fraction if fraction else "") + power, self.units[step]


def style_for(numbers: Sequence[float], unit: str, notation: str = "") -> Style:
    """The style that suits a value's numbers."""
    if notation == "clock":
        return Style((unit,), decimals=0, grouped=False, clock=True)
    sizes = [abs(number) for number in numbers if number] or [1]
    for ladder in _LADDERS:
        if unit in ladder and max(sizes) > _WIDE_RANGE * min(sizes):
            return Style(ladder[ladder.index(unit) :], decimals=0, grouped=True)
    places = [len(_split(*_scientific(number))[1]) for number in numbers]
    # "14.0" belongs among "16.7" and "9.4", but a single "2.5" does not make every 3 a "3.0".
    usual = max(places) if 2 * places.count(max(places)) > len(places) else 0
    # Four digits alone are left ungrouped: they may be a year.
    return Style((unit,), usual, grouped=max(sizes) >= 10_000)


def clock(number: float, unit: str, language: str) -> str:
    """Minutes with their seconds, or hours with their minutes.

    >>> clock(1.5, "min", "de"), clock(1.39, "min", "de"), clock(1.39, "h", "de")
    ('1:30', '1:23,4', '1:23:24')
    """
    whole, sixtieths = divmod(round(abs(number) * 60, 10), 60)
    start = f"{'−' * (number < 0)}{whole:.0f}:{'0' * (sixtieths < 10)}"
    if sixtieths % 1 and unit and factor(unit, "h") == 1:
        return start + clock(sixtieths, "", language)
    return start + f"{sixtieths:.8g}".replace(".", "," if language == "de" else ".")


def plain(number: float) -> str:
    """A number as a program would write it: a decimal point, no grouping, no float noise."""
    digits, exponent = _scientific(number)
    if not -16 < exponent < 15:
        return f"{number:.15g}"
    whole, fraction = _split(digits, exponent)
    return ("-" if number < 0 else "") + whole + ("." + fraction if fraction else "")


def _scientific(number: float) -> tuple[str, int]:
    """The significant digits, and the power of ten of the first."""
    mantissa, exponent = f"{abs(number):.14e}".split("e")
    return mantissa.replace(".", "").rstrip("0") or "0", int(exponent)


def _split(digits: str, exponent: int) -> tuple[str, str]:
    """The digits before and after the decimal mark."""
    if exponent < 0:
        return "0", "0" * (-exponent - 1) + digits
    return digits[: exponent + 1].ljust(exponent + 1, "0"), digits[exponent + 1 :]
