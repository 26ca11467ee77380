"""Checks that the games' options have in common."""

from collections.abc import Collection, Mapping

from .errors import BadOptions


def check_players(players: object, allowed: range) -> None:
    if type(players) is not int or players not in allowed:
        message = f"this game is for {allowed[0]} to {allowed[-1]} players, not {players!r}"
        raise BadOptions("players", message, least=allowed[0], most=allowed[-1])


def check_names(given: Mapping[str, object], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            message = f"unknown option {name!r}; this game has: {', '.join(known)}"
            raise BadOptions("unknown_option", message, option=name)


def check_switches(**switches: object) -> None:
    for name, value in switches.items():
        if not isinstance(value, bool):
            message = f"the option {name!r} is True or False, not {value!r}"
            raise BadOptions("not_a_switch", message, option=name)
