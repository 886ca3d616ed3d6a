"""English words that no translator would put for one another."""

from collections.abc import Iterable

from masdar.languages.en import english_stem

_NUMBERS = (
    "two 2 twice|three 3 thrice|four 4|five 5|six 6|seven 7|eight 8|nine 9|ten 10|twelve 12|twenty 20|thirty 30"
    "|forty 40|fifty 50|sixty 60|seventy 70|eighty 80|ninety 90|hundred 100|thousand 1000"
)
# Each line is a set of alternatives, and each alternative a list of synonyms.
_CONTRASTS = f"""\
{_NUMBERS}
half|third|quarter
best better superior|worst worse inferior
good righteous|evil bad wicked
love|hate dislike detest
paradise heaven jannah garden|hell hellfire fire jahannam
believer believe|disbeliever disbelieve unbeliever
lawful permit permitted allow halal|unlawful forbid forbidden forbade prohibit haram
reward forgive|punish punishment
save|kill slay slain slew
mother|father
man men male husband|woman women female wife wives
rich wealthy|poor poverty needy
strong|weak
truth truthful truthfulness|lie liar lying falsehood
ease easy|hardship difficulty difficult
increase|decrease diminish
remember|forget forgot
first|last
day|night
east|west
"""
_SENSES = {
    english_stem(word): (contrast, side)
    for contrast, line in enumerate(_CONTRASTS.splitlines())
    for side, synonyms in enumerate(line.split("|"))
    for word in synonyms.split()
}


def are_opposed(ours: Iterable[str], theirs: Iterable[str]) -> bool:
    """Whether each has a side of some contrast that the other lacks."""
    one, other = _senses(ours), _senses(theirs)
    return not {contrast for contrast, _ in one - other}.isdisjoint(contrast for contrast, _ in other - one)


def _senses(keys: Iterable[str]) -> set[tuple[int, int]]:
    return {sense for key in keys if (sense := _SENSES.get(english_stem(key)))}
