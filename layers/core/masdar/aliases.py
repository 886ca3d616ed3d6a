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
    "masdar.ingest.library.upkeep": "masdar.ingest.library.background",
    "masdar.library.index.marks": "masdar.library.index.occurrences",
    "masdar.library.shelf": "masdar.library.snapshot",
    # The checker
    "masdar.verify.alignment": "masdar.verify.match.alignment",
    "masdar.verify.books": "masdar.verify.match.books",
    "masdar.verify.citation_check": "masdar.verify.reference.citation_check",
    "masdar.verify.citations": "masdar.verify.detect.citations",
    "masdar.verify.cited_books": ("masdar.hadith.grammar", "masdar.verify.detect.cited_pages"),
    "masdar.verify.cited_verses": "masdar.quran.grammar",
    "masdar.verify.claims": "masdar.verify.detect.claims",
    "masdar.verify.concordance": "masdar.verify.match.concordance",
    "masdar.verify.context": "masdar.verify.detect.context",
    "masdar.verify.corpus": "masdar.verify.match.corpus",
    "masdar.verify.draft": ("masdar.verify.text.draft", "masdar.text.flat"),
    "masdar.verify.enclosures": "masdar.verify.detect.enclosures",
    "masdar.verify.excerpt": "masdar.verify.match.excerpt",
    "masdar.verify.finder": "masdar.verify.detect.finder",
    "masdar.verify.finding": "masdar.verify.reference.finding",
    "masdar.verify.fit": "masdar.verify.match.comparison",
    "masdar.verify.formulas": "masdar.verify.text.stock_phrases",
    "masdar.verify.hadith_check": "masdar.verify.reference.hadith_check",
    "masdar.verify.judge": "masdar.verify.judge.verdict",
    "masdar.verify.marks": "masdar.verify.text.diacritics",
    "masdar.verify.named_books": "masdar.verify.reference.named_books",
    "masdar.verify.narrations": "masdar.verify.match.narrations",
    "masdar.verify.negation": "masdar.verify.report.negation",
    "masdar.verify.opposites": "masdar.languages.opposites",
    "masdar.verify.outline": "masdar.verify.detect.outline",
    "masdar.verify.page_check": "masdar.verify.reference.page_check",
    "masdar.verify.paraphrase": "masdar.verify.match.paraphrase",
    "masdar.verify.quotation": "masdar.verify.detect.quotation",
    "masdar.verify.report": "masdar.verify.report.quote",
    "masdar.verify.significance": "masdar.verify.detect.significance",
    "masdar.verify.sources": "masdar.verify.match.sources",
    "masdar.verify.spelling": "masdar.verify.text.spelling",
    "masdar.verify.translations": "masdar.verify.match.translations",
    "masdar.verify.unmarked": "masdar.verify.detect.unmarked",
    "masdar.verify.verse_check": "masdar.verify.reference.verse_check",
    "masdar.verify.verses": "masdar.verify.match.verses",
    "masdar.verify.wording": "masdar.verify.text.wording",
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
    "masdar.library.index.marks:Mark": "masdar.library.index.occurrences:Occurrence",
    "masdar.library.index.marks:Marks": "masdar.library.index.occurrences:Occurrences",
    "masdar.library.index.match:FIRST_WAVE": "masdar.library.index.match:FIRST_BATCH",
    "masdar.library.index.reader:Area": "masdar.library.index.reader:StretchMasks",
    "masdar.library.shelf:Shelf": "masdar.library.snapshot:LibrarySnapshot",
    # The checker
    "masdar.verify.corpus:Exact": "masdar.verify.match.corpus:ExactMatches",
    "masdar.verify.fit:Fit": "masdar.verify.match.comparison:Comparison",
    "masdar.verify.named_books:Named": "masdar.verify.reference.named_books:NamedBooks",
    "masdar.verify.significance:A_CLUE": "masdar.verify.detect.significance:WORTH_EXTENDING",
    "masdar.verify.significance:Bar": "masdar.verify.detect.significance:Threshold",
    "masdar.verify.significance:is_telling": "masdar.verify.detect.significance:is_distinctive",
    "masdar.verify.significance:weighs": "masdar.verify.detect.significance:meets_threshold",
    "masdar.verify.unmarked:Sighting": "masdar.verify.detect.unmarked:SharedRun",
    # Text and languages
    "masdar.library.index.terms:prefixed_forms": "masdar.library.index.patterns:word_forms",
    "masdar.text.stems:arabic_root": "masdar.text.roots:arabic_root",
    "masdar.text.stems:english_stem": "masdar.languages.en:english_stem",
    "masdar.text.stems:slovak_stem": "masdar.languages.sk:slovak_stem",
    "masdar.text.stop_words:ARABIC": "masdar.languages.ar:_STOP_WORDS",
    "masdar.text.stop_words:ENGLISH": "masdar.languages.en:_STOP_WORDS",
    "masdar.text.stop_words:SLOVAK": "masdar.languages.sk:_STOP_WORDS",
}
