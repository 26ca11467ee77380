"""The coach's figures as people read them. An estimate never looks exact or certain."""

from ..i18n import number, percent

_SURE = 1e-9


def chance(share: float, exact: bool) -> str:
    """
    >>> [chance(share, True) for share in (0, 0.0001, 0.5234, 0.9999, 1)]
    ['0%', '0.1%', '52.3%', '99.9%', '100%']
    >>> [chance(share, False) for share in (0, 0.5234, 1)]
    ['1%', '52%', '99%']
    """
    if exact and not _SURE < share < 1 - _SURE:
        return percent(round(share))
    least = 0.001 if exact else 0.01
    return percent(min(max(share, least), 1 - least), int(exact))


def turns(count: float, exact: bool) -> str:
    return number(count, 2 if exact else 1)


def signed(amount: float, in_turns: bool) -> str:
    """A gain or loss in turns, or in the share of the win.

    >>> signed(0.123, False), signed(-0.004, False), signed(-0.0001, False), signed(1.26, True)
    ('+12%', '−0.4%', '0%', '+1.3')
    """
    size = abs(amount)
    if size < (0.05 if in_turns else 0.0005):
        return number(0) if in_turns else percent(0)
    text = number(size, 1) if in_turns else percent(size, int(size < 0.0995))
    return ("+" if amount > 0 else "\N{MINUS SIGN}") + text
