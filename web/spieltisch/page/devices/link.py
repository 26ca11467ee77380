"""By link: the players carry each letter themselves, through a messenger or as a QR code."""

from .way import Status, Way


class Link(Way):
    @property
    def status(self) -> Status:
        return "sent" if self.copy.party.linked == self.copy.stamp.moves else "unsent"

    def send(self, again: bool = False) -> None:
        if again:
            self.copy.party.linked = ""
            self.copy.keep()
