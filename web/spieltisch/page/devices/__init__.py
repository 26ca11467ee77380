"""Playing on several devices. Start-up imports only this file.

| Module | Job |
|---|---|
| `party`, `copy` | what this device keeps: who holds which seat, and its copy of the games |
| `letters`, `codes` | the games as a text, and any such text as a link or in parts |
| `way`, `link`, `mailbox`, `room` | the three ways in which a letter travels |
| `exchange`, `hub` | one party's copy joined to its way; all the parties |
| `handout`, `scanner`, `pairing`, `words` | what screens and the table show |
"""

from ..storage.store import Store

PARTIES = "party:"


def in_use(store: Store) -> bool:
    return bool(store.storage.names(PARTIES))
