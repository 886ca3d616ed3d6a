"""Which language a quotation is in. Its common words suggest some, and the held translations decide."""

from collections.abc import Sequence

from masdar import languages
from masdar.languages import Language
from masdar.languages.ar import LANGUAGE as ARABIC
from masdar.languages.en import LANGUAGE as ENGLISH
from masdar.languages.in_use import ALWAYS, IN_USE, ON_SIGNS
from masdar.languages.recognition import likeliest, recognise, script_of
from masdar.quran.index import arabic_phrases
from masdar.quran.sounds import Sounds
from masdar.ranking import query_language, translations
from masdar.ranking.stored_index import Snapshot

_MOST_WORDS = 60  # that are looked up
_SHORTEST_TELLING = 4  # letters
_KNOWN = 0.6  # the share of its words that a language must have
_PLAINLY_ENGLISH = 0.25  # the share of stop words


class LanguageChoice:
    def __init__(self, quran: Snapshot | None, hadith: Snapshot | None) -> None:
        self._quran, self._snapshots = quran, [each for each in (quran, hadith) if each]

    def language_of(self, text: str) -> Language:
        """For words that are not plainly Arabic. It need not be a language that is held."""
        script = script_of(text)
        if script == ARABIC.script and self._is_quranic(text):
            return ARABIC
        if script != ENGLISH.script:
            found = self._best(text, likeliest(text)) or self._by_vocabulary(text)
            return found or languages.get(recognise(text) or "und")
        signs, in_use = likeliest(text), [code for code in IN_USE.get() if code not in ALWAYS]
        # Those that have lists of their own would have shown themselves in the text as a whole.
        signs = tuple(code for code in signs if code in in_use or code not in ON_SIGNS)
        if not in_use and (not signs or "en" in signs):
            return ENGLISH
        keys = ENGLISH.words(text)
        if signs == ("en",) and sum(key in ENGLISH.stop_words for key in keys) >= _PLAINLY_ENGLISH * len(
            keys
        ):
            return ENGLISH
        if (
            found := self._best(text, [*signs, *in_use])
            or self._best(text, ["en"])
            or self._by_vocabulary(text)
        ):
            return found
        if not in_use or self._is_transliterated(keys):
            return ENGLISH
        # The commonest words of a language that is held prove nothing, if the rest are not its own.
        unheld = [code for code in signs if code in in_use or not self._holding(code)]
        return languages.get(unheld[0] if unheld else "und" if "und" in in_use else "en")

    def knows(self, text: str, language: Language) -> bool:
        return self._share(text, language) >= _KNOWN

    def _best(self, text: str, codes: Sequence[str]) -> Language | None:
        held = [languages.get(code) for code in dict.fromkeys(codes) if self._holding(code)]
        shares = {language: self._share(text, language) for language in held}
        return max((each for each in held if shares[each] >= _KNOWN), key=shares.__getitem__, default=None)

    def _by_vocabulary(self, text: str) -> Language | None:
        """A held language of which the text has no common word, such as one that an operator has added."""
        suggested = (query_language.language_of(each, text) for each in self._snapshots)
        return self._best(text, [each.code for each in suggested if each not in (ARABIC, ENGLISH)])

    def _holding(self, code: str) -> list[Snapshot]:
        return [each for each in self._snapshots if code in each.languages]

    def _share(self, text: str, language: Language) -> float:
        keys = [key for key in language.words(text)[:_MOST_WORDS] if not key.isdecimal()]
        # Short words are any language's by chance.
        keys = [key for key in keys if len(key) >= _SHORTEST_TELLING] or keys
        unknown = [key for key in keys if not language.is_function_word(key)]
        for snapshot in self._holding(language.code):
            if unknown:
                index = translations.words(snapshot, language.code)
                unknown = [key for key in unknown if not index.frequency(language.stem(key))]
        return 1 - len(unknown) / max(len(keys), 1)

    def _is_quranic(self, text: str) -> bool:
        """Urdu and Persian have many of the Quran's words."""
        known = arabic_phrases(self._quran).term_ids if self._quran else {}
        return all(key in known for key in ARABIC.words(text))

    def _is_transliterated(self, keys: list[str]) -> bool:
        return bool(self._quran and self._quran.part("sounds", Sounds).find(" ".join(keys)))
