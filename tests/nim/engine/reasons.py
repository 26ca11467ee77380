from .computer import wins


def because(view, move):
    return ("leaves_fours", {}) if wins(view, move) else None
