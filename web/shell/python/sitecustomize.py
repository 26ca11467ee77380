"""Runs first in the browser's Python, to make the imports that follow quicker."""

import gc
import sys
import zipimport

# Starting makes many objects and next to no garbage. interpreter.js switches it on again.
gc.disable()

# A page has no sockets to encrypt, and asyncio does without the module when it is missing.
sys.modules["ssl"] = None  # type: ignore[assignment]


class _Postponed(type(sys)):
    """Stands for a module until something in it is used."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


# traceback imports it for its colours, and it builds several dataclasses as it loads.
sys.modules["_colorize"] = _Postponed("_colorize")


def _bytecode_path(self: zipimport.zipimporter, fullname: str) -> str:
    name = fullname.rpartition(".")[2]
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{name}{ending}"


# zipimport would load each module twice, once only to learn its file's name.
zipimport.zipimporter.get_filename = _bytecode_path  # type: ignore[method-assign]
