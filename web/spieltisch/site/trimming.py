"""Which modules ship: those that the page can reach by following imports."""

from collections.abc import Iterable, Mapping

from spieltisch.site.compiling import Module

# Imported by C code, by Pyodide's JavaScript or by name, where no import statement shows it.
UNSEEN = """
    _pyodide._future_helper _pyodide.docstring _pyodide.jsbind
    pyodide._package_loader pyodide.code pyodide.ffi
    _pylong _strptime annotationlib copyreg linecache numbers re sitecustomize traceback typing
    warnings
"""
CODECS = """
    ascii charmap latin_1 raw_unicode_escape unicode_escape
    utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
    cp437 cp850 cp1250 cp1252 iso8859_1 iso8859_2 iso8859_15 mac_roman
"""
ROOTS = (*UNSEEN.split(), *(f"encodings.{codec}" for codec in CODECS.split()))

# Libraries import these inside functions that the page never calls: consoles, debuggers,
# command lines, processes and the network. Importing one in the page's own code still ships it.
DEAD_ENDS = """
    _pyrepl argparse concurrent.futures.interpreter concurrent.futures.process ctypes doctest email
    getopt http importlib.metadata importlib.readers multiprocessing pdb py_compile pydoc
    pyodide._nodesock_transport pyodide.console pyscript.web rlcompleter statistics sysconfig
    tarfile tracemalloc unittest urllib.request xml.sax
"""
_DEAD_ENDS = tuple(f"{name}." for name in DEAD_ENDS.split())


def imported_by(modules: Iterable[Module]) -> set[str]:
    """Every name that these modules import, anywhere."""
    return {name for module in modules for name in (*module.imports, *module.lazy_imports)}


def reachable(roots: Iterable[str], modules: Mapping[str, Module]) -> set[str]:
    """The modules that importing `roots` can load. Names that are not in `modules` are skipped."""
    seen: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if not name or name in seen:
            continue
        seen.add(name)
        waiting.append(name.rpartition(".")[0])
        if module := modules.get(name):
            waiting += module.imports
            waiting += (n for n in module.lazy_imports if not f"{n}.".startswith(_DEAD_ENDS))
    return seen & modules.keys()
