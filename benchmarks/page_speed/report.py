"""The results as a Markdown table, each row held against its target."""

import sys


class Report:
    def __init__(self) -> None:
        self.rows = ["| | Measured | Result | Target | Holds |", "|---|---|---|---|---|"]

    def add(self, what: str, measured: str, result: float, target: float, unit: str) -> None:
        holds = "yes" if result <= target else "**no**"
        row = f"| {what} | {measured} | {result:.2f} {unit} | ≤ {target:g} | {holds} |"
        self.rows.append(row)
        print(row, file=sys.stderr, flush=True)

    def ratio(self, what: str, ours: float, base: float, target: float, unit: str = "ms") -> None:
        places = 0 if base >= 100 else 1
        measured = f"{ours:.{places}f} against {base:.{places}f} {unit}"
        self.add(what, measured, ours / base, target, "×")

    def __str__(self) -> str:
        return "\n".join(self.rows)
