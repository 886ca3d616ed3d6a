"""English."""

import re
from functools import lru_cache

from masdar.languages.language import Language
from masdar.text.normalise import words
from masdar.text.stems import snowball

# Forms that Snowball, which only cuts endings, cannot join.
_IRREGULAR = {
    form: base
    for base, *forms in map(
        str.split,
        """
        arise arose arisen;awake awoke;bear bore borne;beat beaten;become became;begin began begun;bind bound
        bite bitten;blow blew blown;break broke broken;bring brought;build built;burn burnt;buy bought
        catch caught;child children;choose chose chosen;come came;die dying;dig dug;draw drew drawn
        dream dreamt;drink drank;drive drove driven;eat ate eaten;fall fell fallen;feed fed;feel felt
        fight fought;find found;flee fled;fly flew;foot feet;forbid forbade forbidden;forget forgot forgotten
        forgive forgave forgiven;give gave given;go went gone goes;grow grew grown;hang hung;hear heard
        hide hid hidden;hold held;keep kept;knife knives;know knew known;lead led;learn learnt;lend lent
        life lives;lose lost loss;make made;man men;meet met;pay paid;ride rode ridden;rise rose risen;run ran
        see saw seen;seek sought;sell sold;send sent;shake shook shaken;shoot shot;sit sat;slay slew slain
        sleep slept;speak spoke spoken;spend spent;stand stood;steal stole stolen;strike struck
        swear swore sworn;take took taken;teach taught;tell told;thief thieves;think thought;throw threw thrown
        tooth teeth;understand understood;wake woke;wear wore worn;weep wept;wife wives;win won;wolf wolves
        woman women;write wrote written
        """.strip().replace("\n", ";").split(";"),
    )
    for form in forms
}  # fmt: skip

_STOP_WORDS = frozenset(
    words(
        """
        a an the of to in on at by for from with and or but if is are was were be been being am it its this that
        these those he she they them his her their him you your you're i i'm me my we us our do does did don't
        doesn't isn't aren't wasn't weren't didn't not no will would wouldn't shall should shouldn't can could can't
        couldn't won't what what's who whom which when where why how about as so than then there there's has have
        had just even really very some someone someone's something somebody s into up out get gets got he'd
        says said say saying
        """
    )
)

_BLESSINGS = (
    "peace be upon him|may peace be upon him|peace and blessings be upon him|pbuh|swt"
    "|peace and blessings of Allah be upon him|may Allah bless him and grant him peace"
    "|may Allah be pleased with him|may Allah be pleased with her|may Allah be pleased with them"
)
_NARRATING = (
    "the messenger of Allah|Allah's messenger|the prophet said|the prophet|it was narrated that|narrated"
)
_PIOUS = (
    "in the name of Allah|in the name of God|the most gracious the most merciful"
    "|the beneficent the merciful|praise be to Allah|all praise is due to Allah|lord of the worlds"
    "|there is no god but Allah|o you who believe|o you who have believed|peace be upon you"
)
_NUMBERS = (
    "two 2 twice|three 3 thrice|four 4|five 5|six 6|seven 7|eight 8|nine 9|ten 10|twelve 12|twenty 20|thirty 30"
    "|forty 40|fifty 50|sixty 60|seventy 70|eighty 80|ninety 90|hundred 100|thousand 1000"
)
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


@lru_cache(maxsize=1 << 14)
def english_stem(key: str) -> str:
    word = re.sub(r"(?<=\w{3})our(?=(?:s|ed|ing)?$)", "or", _IRREGULAR.get(key, key))  # neighbour, neighbor
    return snowball("english", word)


LANGUAGE = Language(
    "en",
    "English",
    version=1,
    stem=english_stem,
    stop_words=_STOP_WORDS,
    negations=frozenset(words("not no never")),
    negative_words=frozenset(words("none nor neither nothing cannot don't doesn't won't isn't can't nobody")),
    leading_negations=frozenset(words("not never")),
    exceptions=frozenset(words("except but save unless until")),
    emphasis=frozenset(words("indeed verily truly surely certainly lo behold o")),
    synonyms={"god": "allah", "beneath": "under", "whosoever": "whoever", "jannah": "paradise"},
    contrasts=_CONTRASTS,
    reciting_words=frozenset(words("recited revealed verse")),
    blessings=_BLESSINGS,
    narrating_phrases=_NARRATING,
    pious_phrases=_PIOUS,
)
