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


@lru_cache(maxsize=1 << 14)
def english_stem(key: str) -> str:
    word = re.sub(r"(?<=\w{3})our(?=(?:s|ed|ing)?$)", "or", _IRREGULAR.get(key, key))  # neighbour, neighbor
    return snowball("english", word)


LANGUAGE = Language("en", "English", version=1, stem=english_stem, stop_words=_STOP_WORDS)
