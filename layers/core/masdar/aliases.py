"""Where each released module and name is now. Using an old one works, with a DeprecationWarning."""

__all__ = ["MODULES", "NAMES"]

# A released module, and the module that now has its names. Several are looked in by turns.
# The released path may still exist, as a smaller module or as a package: its own names come first.
MODULES: dict[str, str | tuple[str, ...]] = {
    # The API and the server
    "masdar.cli.environment": "masdar.local.environment",
    "masdar.server.arguments": "masdar.operations.arguments",
    "masdar.server.services": "masdar.api",
    "masdar.server.tools.shamela.catalogue": "masdar.operations.library.catalogue",
    "masdar.server.tools.shamela.citing": "masdar.operations.library.citing",
    "masdar.server.tools.shamela.common": "masdar.operations.library.common",
    "masdar.server.tools.shamela.passages": "masdar.operations.library.passages",
    "masdar.server.tools.shamela.reading": "masdar.operations.library.reading",
    "masdar.server.tools.shamela.search": "masdar.operations.library.search",
    # The Quran, the hadith and their loading
    #
    # The library
    #
    # The checker
    #
    # Text and languages
}

# A released name that was renamed, or that left its module alone, as "module:name".
NAMES: dict[str, str] = {
    # The API and the server
    "masdar.cli.environment:open_services": "masdar.api:open_with",
    "masdar.server.services:Services": "masdar.api:Masdar",
    "masdar.server.tools.shamela.catalogue:shamela_find": "masdar.server.tools.shamela:shamela_find",
    "masdar.server.tools.shamela.citing:shamela_cite": "masdar.server.tools.shamela:shamela_cite",
    "masdar.server.tools.shamela.passages:shamela_search_library": "masdar.server.tools.shamela:shamela_search_library",
    "masdar.server.tools.shamela.reading:shamela_read": "masdar.server.tools.shamela:shamela_read",
    "masdar.server.tools.shamela.search:shamela_search": "masdar.server.tools.shamela:shamela_search",
    # The Quran, the hadith and their loading
    #
    # The library
    #
    # The checker
    #
    # Text and languages
}
