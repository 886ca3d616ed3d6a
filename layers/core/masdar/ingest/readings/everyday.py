"""A reading's word in everyday spelling, worked out from how Hafs's word at that place is spelt.

A reading differs from Hafs in two ways. Its rules of pronunciation ease hamzas, run words together and lengthen
pronouns; everyday spelling shows none of that. What is left is a different word, such as «مَلِكِ» for «مَالِكِ».
"""

from collections.abc import Iterator, Sequence
from functools import partial

from rapidfuzz.distance import Levenshtein

from masdar.ingest.readings import conventions
from masdar.quran.readings.letters import (
    ALIF,
    DAMMA,
    FATHA,
    HAMZA,
    KASRA,
    SHADDA,
    SMALL_ALIF,
    SMALL_WAW,
    SUKUN,
    TANWIN,
    WAW,
    YA,
    Letter,
    letters,
)
from masdar.text.normalise import bare, fold

_WEAK = (ALIF, WAW, YA)
_SHORT = {tanwin: vowel for vowel, tanwin in TANWIN.items()}


def everyday_spelling(printed: str, uthmani: str, keyboard: str, *, before_hamza: bool) -> str:
    """`uthmani` and `keyboard` are Hafs's word. `before_hamza` says that the next word starts with one."""
    spelt = partial(_letter_by_letter, uthmani=uthmani, keyboard=keyboard, before_hamza=before_hamza)
    word = conventions.HALF_KASRA.sub(KASRA, printed)
    two, one = conventions.TWO_HAMZAS.match(word), conventions.FIRST_HAMZA.match(uthmani)
    if conventions.HAFSS_TWO_HAMZAS.match(uthmani):
        typed = keyboard if two or conventions.EASED_OPENING.match(word) else spelt(word)
    elif one and two:  # a question, where Hafs has a statement
        typed = f"أ{FATHA}{spelt(one[0] + word[two.end() :]).replace('إ', 'ئ', 1)}"
    else:
        typed = spelt(conventions.JOINING_ALIF.sub("ٱ", word) if one else word)
    if typed == keyboard or bare(typed) == bare(keyboard):
        return typed
    if not two and spelt(conventions.SILENT_AFTER_HAMZA.sub("", word)) == keyboard:
        return keyboard
    return conventions.irregular_spelling(printed, keyboard) or typed


def _letter_by_letter(printed: str, uthmani: str, keyboard: str, before_hamza: bool) -> str:
    hafs = _without_lengthening(letters(uthmani))
    if not any(letter.vowel for letter in hafs):  # the letters that open a surah
        return keyboard
    own = _without_lengthening(letters(printed))
    if [letter[:3] for letter in own] == [letter[:3] for letter in hafs]:
        return keyboard
    word = [kept for pair in _paired(own, hafs) for kept in _unpronounced(own, hafs, *pair, before_hamza)]
    if _joined(word) == _joined(hafs):
        return keyboard
    typed = _typed(word, hafs, list(letters(keyboard)))
    # The readings say «هَٰٓأَنتُمْ» in several ways, and all are typed «هَا أَنتُمْ».
    return keyboard if " " in keyboard and " " not in typed and fold(printed) == fold(uthmani) else typed


def _joined(word: list[Letter]) -> list[Letter]:
    return [letter for letter in word if letter.base != " "]


def _without_lengthening(word: Sequence[Letter]) -> list[Letter]:
    """Without the small letter that only lengthens a pronoun: «لَهُۥ», «عَلَيْهِمُۥ»."""
    if len(word) < 2 or word[-1].written not in "\u06e5\u06e6" or word[-1].vowel:
        return list(word)
    *start, last, small = word
    if last.base == "م" and small.written == SMALL_WAW:
        return [*start, last._replace(vowel=SUKUN)]
    return [*start, last] if last.base == "ه" else list(word)


def _paired(one: Sequence[Letter], other: Sequence[Letter]) -> Iterator[tuple[int | None, int | None]]:
    """The indexes of the letters that correspond, in order. A hamza pairs with the letter that it is eased to."""

    def outline(word: Sequence[Letter]) -> str:
        return "".join(ALIF if letter.base in (HAMZA, *_WEAK) else letter.base for letter in word)

    exact = Levenshtein.opcodes(*("".join(letter.base for letter in word) for word in (one, other)))
    loose = Levenshtein.opcodes(outline(one), outline(other))
    for step in min(exact, loose, key=lambda steps: len(steps.as_editops())):
        ours, theirs = range(step.src_start, step.src_end), range(step.dest_start, step.dest_end)
        for index in range(max(len(ours), len(theirs))):
            yield ours[index] if index < len(ours) else None, theirs[index] if index < len(theirs) else None


def _unpronounced(
    own: list[Letter], hafs: list[Letter], ours: int | None, theirs: int | None, before_hamza: bool
) -> list[Letter]:
    """Hafs's letter if the reading's is only another way to say it, or else the reading's."""
    eases = _hamzas(own) < _hamzas(hafs)
    if ours is None:
        assert theirs is not None
        unwritten = hafs[theirs].written == SMALL_ALIF and hafs[theirs - 1][:3] == (
            "ل",
            FATHA,
            True,
        )  # «ٱلَّٰتِى»
        return [hafs[theirs]] if unwritten or (eases and _may_be_dropped(hafs, theirs, before_hamza)) else []
    letter = own[ours]
    if theirs is None:
        parts_hamzas = eases and letter.base == ALIF and _hamzas(hafs) > 1
        return [] if parts_hamzas else [letter]
    usual = hafs[theirs]
    after_conjunction = ours == 1 and own[0].base in "وف" and usual.vowel != SUKUN
    joins = letter.written == "ٱ" or (after_conjunction and letter.base == ALIF)  # «فَاتَّبَعَ»
    is_weak = letter.base in _WEAK and not joins
    if eases and usual.base == HAMZA and is_weak and _consonants(own) == _consonants(hafs):
        return [usual if not letter.vowel or usual.vowel == SUKUN else usual._replace(vowel=letter.vowel)]
    if letter.base != usual.base:
        return [letter]
    # The mushafs differ in whether they double the lam of «ٱلَّذِى» and «لِلَّهِ».
    before = hafs[theirs - 1]
    unmarked = not letter.doubled and (
        before[:2] == ("ل", "") or (letter.base == "ل" and before.base in (ALIF, "ل"))
    )
    run_into = not ours or (
        letter.doubled and not own[ours - 1].vowel and own[ours - 1].base != ALIF and bool(before.vowel)
    )
    runs_on = letter.doubled >= usual.doubled and all(other.doubled for other in own[ours + 1 : ours + 2])
    same_vowel = (
        {letter.vowel, usual.vowel} == {"", SUKUN}
        or letter.base == ALIF
        or (not letter.vowel and (unmarked or runs_on or not ours))
        or _takes_hamzas_vowel(hafs, theirs, before_hamza)
    )
    return [
        usual._replace(
            vowel=usual.vowel if same_vowel else letter.vowel,
            doubled=usual.doubled if unmarked or run_into else letter.doubled,
            written=letter.written if letter.base == "ه" else usual.written,
        )
    ]


def _hamzas(word: list[Letter]) -> int:
    return sum(letter.base == HAMZA for letter in word)


def _consonants(word: list[Letter]) -> int:
    return sum(letter.base not in (HAMZA, *_WEAK, " ") for letter in word[1:])


def _takes_hamzas_vowel(hafs: list[Letter], index: int, before_hamza: bool) -> bool:
    """«قَدَ اَفْلَحَ», «اَلَارْض», «ٱلْقُرَان»."""
    letter, rest = hafs[index], "".join(letter.base for letter in hafs[index + 1 :])
    if letter.vowel != SUKUN:
        return False
    if rest in ("", ALIF):
        return before_hamza
    return rest.startswith(HAMZA if letter.base == "ل" else HAMZA + ALIF)


def _may_be_dropped(hafs: list[Letter], index: int, before_hamza: bool) -> bool:
    """A hamza that gives its vowel to the letter before it, or that meets the next word's."""
    if hafs[index].base != HAMZA:
        return False
    if index == len(hafs) - 1:
        return before_hamza
    if not index:
        return hafs[1].base == ALIF
    return _takes_hamzas_vowel(hafs, index - 1, before_hamza)


def _typed(word: list[Letter], hafs: list[Letter], keyboard: list[Letter]) -> str:
    """The word with Hafs's everyday spelling for each letter that the two share."""
    typed: dict[int, Letter] = {}
    added: dict[int, list[Letter]] = {}  # what everyday spelling puts after a letter
    for ours, theirs in _paired(hafs, keyboard):
        if theirs is not None and ours is not None:
            typed[ours] = keyboard[theirs]
        elif theirs is not None:
            added.setdefault(max(typed, default=0), []).append(keyboard[theirs])
    spelt: list[Letter] = []
    for ours, theirs in _paired(word, hafs):
        if ours is None:
            continue
        letter = word[ours]
        if theirs is None or hafs[theirs].base != letter.base:
            spelt.append(letter._replace(written=letter.written if letter.written == "ة" else letter.base))
        elif theirs in typed:
            usual = letter if letter.base == "ه" != letter.written else typed[theirs]  # «نِعْمَةً» for «نِعَمَهُ»
            spelt.append(usual if letter == hafs[theirs] else letter._replace(written=usual.written))
            if word[ours : ours + 2] == hafs[theirs : theirs + 2] or letter.base == ALIF:
                spelt += added.get(theirs, [])
        elif word[ours - 1] != hafs[theirs - 1]:  # Hafs's letter is silent, but the reading's is not.
            spelt.append(letter)
    return _written(spelt)


def _written(word: list[Letter]) -> str:
    pieces = []
    for index, letter in enumerate(word):
        before = word[index - 1].vowel if index else ""
        long = letter.vowel in ("", SUKUN) and (before, letter.base) in ((KASRA, YA), (DAMMA, WAW))
        character = _seated(word, index) if letter.base == HAMZA else letter.written
        if letter.base == YA:
            is_alif = index + 1 == len(word) and not letter.vowel and _SHORT.get(before, before) == FATHA
            character = "ى" if is_alif else YA
        pieces.append(character + SHADDA * letter.doubled + letter.vowel * (letter.base != ALIF and not long))
    return "".join(pieces).replace(f"أ{FATHA}{ALIF}", "آ").strip()


def _seated(word: list[Letter], index: int) -> str:
    """A hamza on the seat that the vowels around it call for."""
    vowel = _SHORT.get(word[index].vowel, word[index].vowel)
    after_article = [letter.base for letter in word[max(index - 2, 0) : index]] == [ALIF, "ل"]
    after_prefix = word[index].written == "إ" or (
        word[index].written == "أ" and (index <= 2 or after_article)
    )
    if not index or word[index - 1].base == " " or (after_prefix and word[index - 1].base != HAMZA):
        return "إ" if vowel == KASRA else "أ"
    before, last = word[index - 1], index + 1 == len(word)
    if last:
        return {KASRA: "ئ", DAMMA: "ؤ", FATHA: "أ"}.get(before.vowel, HAMZA)
    if KASRA in (vowel, before.vowel) or (before.base == YA and before.vowel in ("", SUKUN)):
        return "ئ"
    if DAMMA in (vowel, before.vowel):
        return "ؤ"
    return HAMZA if before.base in (ALIF, WAW) and not before.vowel else "أ"
