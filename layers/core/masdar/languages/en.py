"""English."""

import re
from functools import lru_cache

from masdar.languages.grades import GradeWords
from masdar.languages.language import Language
from masdar.languages.phrases import Formulas, ReferenceWords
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
        life lives;lose lost;make made;man men;meet met;pay paid;ride rode ridden;rise rose risen;run ran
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

_FUNCTION_WORDS = frozenset(
    words(
        """
        thou thee thy thine ye hath hast doth dost art shalt wilt unto upon whoever whosoever whoso whomever
        whomsoever whatever whatsoever whichever whenever wherever anyone anybody anything everyone everybody
        everything any each every all one ones let may might must ought also too yet still while whilst because
        since though although therefore thus hence such whose himself herself itself themselves yourself yourselves
        myself ourselves oneself yours theirs ours mine hers among amongst within onto toward towards through over
        off via per therein thereof thereby therewith wherein whereby whereof lest either both other another
        here now having doing done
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


_REFERENCE_WORDS = ReferenceWords(
    and_="and",
    to="to|through",
    of="of",
    within="in|from",
    article="the|al",
    number="no|number|nr",
    ibid="ibid|ibidem|idem",
    see="see|cf|source|reference|ref",
    quran="quran|koran|qs|q",
    holy="holy|noble",
    surah="surah|sura|surat|surahs|soorah|sourate|suratul|chapter|ch",
    same="same|this",
    verse="verse|verses|ayah|ayat|aya|ayahs|ayet|v|vv",
    juz="juz|juzz|juzu|para|parah|sipara|siparah",
    hizb="hizb",
    mushaf="mushaf",
    mushaf_page="page",
    from_="from",
    ordinal="first=1|second=2|third=3|fourth=4|fifth=5|sixth=6|seventh=7|eighth=8|ninth=9|tenth=10",
    ordinal_ending="st|nd|rd|th",
    reading="reading|readings|recitation|recites|reads|riwayah|riwaya|riwayat|qiraah|qiraa|qiraat|mushaf|numbering"
    "|count|transmission",
    translation="sahih international|saheeh international|sahih|saheeh",
    hadith="hadith|hadeeth",
    grade="hasan|authentic|sahih|saheeh|daif|weak",
    reported="narrated|reported|related|recorded|collected|transmitted|found|graded",
    by="by|in",
    both="both",
    two_sahihs="agreed upon|muttafaq alayh|muttafaqun alayh|muttafaqun alayhi|the two sahihs|sahihayn",
    title="sahih|saheeh|sunan|jami|jaami|musnad|muwatta",
    kind_of_book="sahih|saheeh|sunan|jami|jaami|of",
    sound="sahih|saheeh",
    weak="daif|daeef",
    abridgement="mukhtasar|summarized|summarised",
    commentary="sharh",
    imam="imam",
    his="his|their",
    his_book="his|al|ash|at",
    other_work="adab|adab mufrad|adab al mufrad|adab ul mufrad|shamail|kubra|tarikh|tarikh kabir|tarikh al kabir",
    other_collection="Sahih al-Jami|Hakim|Mustadrak|Bayhaqi|Baihaqi|Tabarani|Ibn Hibban|Ibn Khuzaymah|Darimi"
    "|Daraqutni|Bazzar|Adab al-Mufrad|Mishkat|Bulugh al-Maram|Shamail",
    introduction="introduction|intro|muqaddima|muqaddimah",
    unit="ah|ce|times",
    volume="vol|volume",
    book="book|bk",
    chapter="kitab|book of|chapter",
    page="p|pp|page",
)

_FORMULAS = Formulas(
    god_first="allah|god|lord|almighty",
    prophet_first="prophet|messenger|rasulullah|rasul|muhammad",
    scholar_first="imam|shaykh|sheikh",
    he="he",
    blessing_opens="peace|pbuh|saw",
    not_gods_speech="be|bless",
    says="says|said|say|saying|states|stated|tells|told|commands|commanded|declares|declared|reveals|revealed"
    "|reminds|promises|promised|warns|warned|teaches|taught|advised|mentions|mentioned|replied|instructs"
    "|instructed|asks|put it|puts it|proclaims|proclaimed|assures|reassures|informed|counselled|counseled",
    writes="writes|wrote",
    someone_says="said|says|wrote|writes",
    not_a_speaker="he|it|itself|which|that|who|also|then|and|further|has|had|is|was|as|quran|verse|ayah|surah|hadith",
    companion_blessing="be pleased with him|be pleased with her|be pleased with them|ra|r a|radiallahu anhu"
    "|radiallahu anha|radiyallahu anhu|radiyallahu anha",
    companion="aisha|aishah|ayesha|abu hurairah|abu hurayrah|abu huraira|ibn umar|ibn abbas|ibn masud|anas ibn malik"
    "|anas bin malik|jabir ibn abdullah|jabir bin abdullah|abu said al khudri",
    on_the_authority_of="on the authority of|narrated",
    narrates="narrated|narrates|reported|reports|related|relates|recalled|described",
    honorific="saw|saws|s a w|s a w s|s|p b u h|swt|s w t|sallallahu alayhi wa sallam|sallallahu alaihi wasallam"
    "|sallallahu alayhi wasallam|sallallahu alaihi wa sallam|almighty|the almighty|the exalted|most high",
    dear="our|beloved|a|an|authentic|famous|prophetic",
    thus="as|so|thus",
    is_a_saying="is|this is|is a saying of|this is a saying of|are the words of|these are the words of|words of"
    "|saying of|a saying of",
    once="once|famously|has",
    us="us",
    of_the_day="of the day|of the week|for today",
    that="that|because|for|since",
    in_the_words_of="in the words of|according to",
    gods_words="words of allah|words of god",
    earlier_prophet="luqman|adam|noah|nuh|abraham|ibrahim|moses|musa|jesus|isa|joseph|yusuf|jacob|yaqub|jonah|yunus"
    "|solomon|sulayman|david|dawud|job|ayyub|isaiah|jeremiah",
    of_the_quran="quran|quranic|koran|verse|verses|ayah|ayat|surah|sura",
    of_a_hadith="hadith|hadiths|hadeeth|ahadith|narration|sunnah",
    qudsi="hadith qudsi|hadeeth qudsi|hadith al qudsi|hadeeth al qudsi|sacred hadith",
    gloss="word|term|titled|entitled|called|bible|gospel|torah",
    naming="book|titled|entitled|surah",
    is_="is|are|reads",
    about="about|on|of",
    again="elsewhere|and|also|he|says|said|again|or",
    says_again="says|said|also|again",
    new_point="and|also|elsewhere|but",
    not_in="not in|not found in|not appear in",
    comment_after_pause="which|meaning|so",
    points_back="this|these|it|here",
    and_so_on="etc",
    which="which",
    opens_reference="narrated|reported",
    abbreviation="no|vol|dr|st|pp|cf|vv",
)

_GRADES_IT = (
    "(?:graded|grades|classed|classified|declared|rated|judged|considered|considers|deemed|said|says)"
)
_THE_HADITH = '(?:it|this|the|hadith|chain|its|is|was|a|that|[:,"])'
_ON_WHOSE_WORD = r"(?:(?:(?:\( \w+ \) )?(?:by|according to|per)|\(|-) {by})?"
_GRADE_WORDS = GradeWords(
    sahih="sahih|saheeh|authentic|sound|hasan sahih|hasan saheeh",
    hasan="hasan|good|fair",
    weak="weak|very weak|da'if|da'eef|munkar|not authentic|inauthentic|unauthentic|not sahih|not sound",
    fabricated="fabricated|forged|mawdu|mawdoo|maudu|baseless",
    called_sahih="authenticated",
    called_weak="weakened",
    qualifiers="li ghayrihi|lighayrihi|li ghairihi|gharib|ghareeb|jiddan",
    after_a_name="in|as|who|but|no|with|because|due|from|that",
    unasserting="not|never|nor|whether|if|no|wrongly|falsely|think|thought",
    disclaimers=(
        "has weakness|some weakness|weakness in its|"
        "is weak|as weak|weak hadith|weak narration|weak chain|weak report|fabricated|fabrication|forged|forgery"
        "|not authentic|inauthentic|unauthentic|no basis|baseless|not a hadith|falsely attributed|da'if|da'eef|mawdu"
    ),
    after=(
        "{verb}by {by}",
        f"(?:{_GRADES_IT}|grade|grading|status|authenticity) (?:: )?(?:as |to be )?{{grade}}{_ON_WHOSE_WORD}",
        f"{{by}}(?:, who )?{_GRADES_IT} (?:{_THE_HADITH} )+(?:as |to be )?{{grade}}(?!by )",
        "{by}{verb}(?:it|this|the|its) ",
        "{grader}: {grade}",
        "(?:this|it) is an? {grade}(?:hadith|narration|report) ",
        r"{grade}(?:\( \w+ \) )?(?:by|according to|per) {by}",
        f"(?:hadith|narration|chain|isnad) (?:is )?{{grade}}{_ON_WHOSE_WORD}",
        "with an? {grade}(?:chain|isnad) ",
        r"(?<=[(,.;:\-\n\")] )(?:an? )?(?!good |fair ){grade}(?:hadith )?(?:(?:\(|-) {by})?(?=[).,;\n]|$)",
    ),
    before=(
        "{grade}(?:hadith|narration|report|chain) ",
        "{verb}by {by}",
        f"{_GRADES_IT} (?:as )?{{grade}}{_ON_WHOSE_WORD}",
    ),
)

LANGUAGE = Language(
    "en",
    "English",
    version=1,
    stem=english_stem,
    stop_words=_STOP_WORDS,
    reference_words=_REFERENCE_WORDS,
    formulas=_FORMULAS,
    negations=frozenset(words("not no never")),
    negative_words=frozenset(words("none nor neither nothing cannot don't doesn't won't isn't can't nobody")),
    leading_negations=frozenset(words("not never")),
    trailing_exceptions=frozenset(words("except unless")),
    negation_limits=frozenset(words("until till save")),
    exceptions=frozenset(words("except but save unless until")),
    emphasis=frozenset(words("indeed verily truly surely certainly lo behold o")),
    function_words=_FUNCTION_WORDS,
    synonyms={"god": "allah", "beneath": "under", "whosoever": "whoever", "jannah": "paradise"},
    contrasts=_CONTRASTS,
    reciting_words=frozenset(words("recited revealed verse")),
    blessings=_BLESSINGS,
    narrating_phrases=_NARRATING,
    pious_phrases=_PIOUS,
    grade_words=_GRADE_WORDS,
)
