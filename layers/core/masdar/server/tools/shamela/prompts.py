"""Steps for an assistant to follow with the library's tools."""

from masdar.server.tool import Prompt

PROMPTS = [
    Prompt(
        "trace_hadith",
        "Trace a hadith",
        "Find where a hadith is printed, and what scholars have said of it.",
        {"text": "The hadith, in Arabic or English."},
        """Trace this hadith to its printed sources:

{text}

1. If the tool trace_hadith is on offer, call it with these words. Give its `basis`, and read its `rulings`: they \
are the scholars' own words, and decide the matter where `standing` is see_rulings. A narration or a ruling whose \
`wording` is not same is about other words.
2. For more sources, choose four to eight distinctive Arabic words of the saying itself, not of its chain. Treat a \
wording from memory as a guess until a search confirms it. Call shamela_search_library with scope hadith-primary. If \
there is no exact_phrase, try a shorter or another wording, then scope hadith-sciences.
3. Read each page that you mean to cite with shamela_read. A book may quote a saying in order to reject it.
4. For editors' gradings, call shamela_search with search_in ["foot"], and read the footnotes of those pages.
5. Report each source with its wording, edition and printed page, and say whether the words are the author's or \
an editor's. Attribute every grading; give none of your own. If nothing is found, name the books searched and do \
not call the hadith fabricated.""",
    ),
    Prompt(
        "cite_passage",
        "Cite a passage",
        "Find a passage in a classical book, and cite its edition, volume and printed page.",
        {"text": "The passage, in Arabic, with the book or author if you know them."},
        """Find and cite this passage:

{text}

1. If a book or an author is named, get its id with shamela_find.
2. Call shamela_search with match phrase and a few distinctive words, within that book if there is one.
3. Read the page with shamela_read, and check that the words are the author's own: not a footnote, and not a \
view that he quotes in order to answer it.
4. Call shamela_cite with mode citation, the page id and the words as `text`, so that the page is the one they \
are printed on.
5. Give the words exactly as returned, then the citation. If `citable` is false, say that no printed page is \
known. Never supply a page from memory.""",
    ),
]
