"""Loading what reads a file. An import cannot be sliced, so each gets a frame to itself."""

from importlib import import_module

from pygame_core.decks.reading import is_workbook

from ....ui.host import Host

_FRAME_SECONDS = 0.02
# With what each would import itself, to shorten its longest step.
_MODULES = {
    "chardet": ("chardet", "importlib.readers"),
    "openpyxl": ("pygame_core.decks.reading.workbook", "et_xmlfile", "tempfile", "openpyxl"),
}


async def load_library_for(host: Host, data: bytes) -> None:
    library = "openpyxl" if is_workbook(data) else "chardet"
    await host.load_library(library)
    for module in _MODULES[library]:
        await let_it_draw(host)
        import_module(module)
    await let_it_draw(host)
    if library == "chardet":
        import_module("chardet.models").load_models()  # or the first detection takes too long
        await let_it_draw(host)


async def let_it_draw(host: Host) -> None:
    """Between slices, a browser may put a frame off for 100 ms. A real pause gets one drawn."""
    await host.sleep(_FRAME_SECONDS)
