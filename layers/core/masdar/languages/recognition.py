"""Which language a text is in, by its script, its letters and its commonest words. It imports no language."""

import re
import unicodedata
from collections import Counter
from functools import cache, lru_cache

# As they are written, and as they are typed without accents where no other language here has that word. Arabic in Latin
# letters counts as English, whose search finds it.
_COMMON_WORDS = {
    "en": """the of and to in is that it for with as was on are be by this have from or not but they his he you we
        who what which when will shall their them those has had were an a i do does did no all if your our my me so
        about there how why should would can said says whoever upon him her than then man men die am us at one son
        don't god lord people verse war hat den pour sin come may also
        wa fa fi inna illa ilaha illallah billah min ala lahu""",
    "id": """yang dan di ke dari ini itu dengan untuk tidak akan pada kepada mereka kami kamu kita dia ia adalah
        dalam atau orang telah sesungguhnya maka bagi oleh apa siapa barangsiapa tentang jika kalian aku saya sudah
        ada tidaklah janganlah jangan bersabda berfirman artinya sebagai lebih tuhan hari kecuali setiap bersama
        seorang terhadap sesudah setelah kedua bagaimana juga bukan hanya atas sampai hingga yg karena bahwa yaitu
        bisa saja surga""",
    "tr": """ve bir bu için icin ile de da ki ne o şu her gibi olan olarak değil degil ama ancak çok cok daha en mi
        mı mu kim kimse onlar onları onların ona onu onun biz siz ben sen size bize sizin var yok diye ise eğer eger
        şüphesiz suphesiz buyurdu buyurur buyuruyor hakkında hakkinda ilgili ey kadar sonra nasıl nasil göre gore
        eden eder etmek edin olur dedi hiç hic veya şey sey ayeti suresi vardır vardir yoktur""",
    "fr": """le la les un une des du de et est en que qui ne pas pour dans ce cette ces il ils elle vous nous je tu
        au aux sur par avec son sa ses leur leurs sont a à ou où mais plus se lui ceux celui tout tous dieu dit été
        être votre vos notre mon ma mes on y si certes quiconque comme sans envers selon l' d' qu' n' s' c' j'""",
    "es": """el la los las un una de del y es en que no por para con se su sus al lo le les como más pero a o si
        quien quienes dios ellos son ha han sobre entre cuando porque este esta está él ni sin todo todos dijo""",
    "de": """der die das und ist nicht ein eine einen einem zu den dem des mit von sie ihr wir ich er es auf für
        fur sich auch im in was wer wenn aber oder sind wird werden hat haben euch ihnen gott über uber nach aus bei
        so an am um vor als wie gewiß gewiss kein keine war man""",
    "sk": """a aj ako aby ale by čo do je k ktorý ktorí ktoré na o od po pre s sa si sú to v z za že boh boha nie
        sme ste ich im vám som keď alebo""",
    "ar": """في من على إلى الى عن أن إن ان لا ما الذي الذين التي هذا هذه ذلك كان قال يا لم لن إلا الا إذا اذا ثم قد
        هو هي هم كل مع أو او له لهم به بها إنما انما حتى ولا وما ومن فإن وهو عليه عليكم لكم فيه فيها""",
    "ur": """کا کی کے کو سے نے میں ہے ہیں اور یہ وہ کہ نہ نہیں پر بھی ہی تو تھا تھی تھے ہو ہم اس ان جس کیا
        کر کرو کرنا گا گی گے لیے لئے اپنے اپنی اپنا کوئی کسی والے والی ساتھ ایک آپ فرمایا بارے اگر پھر کچھ
        بہت ہوتا کرتا""",
    "fa": """از به را که با این است برای می هم تا یا شما ما او آنها آنان خود بود نیست هستند کند
        کنید کنند کرد باشد شود خدا خداوند کسانی کسی ای اگر چه پس درباره دارد نمی چون""",
}
# With an Arabic keyboard's letters these are Arabic words. Those that are so on any keyboard are not listed.
_ALSO_ARABIC = "كي اين اي والي كسي"
# Malay shares nearly all of Indonesian's.
_NOT_MALAY = "karena bahwa yaitu bisa saja surga"
_ONLY_MALAY = "kerana bahawa iaitu sahaja syurga sesiapa tiadalah mahu fikir solat berbeza"
_LETTERS = {
    "tr": "ğışİçöü",
    "fr": "èêëàâîïôùûœçé",
    "es": "ñáíóúé",
    "de": "ßäöü",
    "sk": "čďľĺňŕšťžýáíúéôä",
    "ur": "ٹڈڑںےۓپچژگ",
    "fa": "پچژگ\u200c",
    "ar": "ةأإ",
}
# A letter says less than a word: names and borrowed words keep theirs.
_LETTER_WEIGHT = 0.6
_OF_SCRIPT = {"Beng": "bn", "Cyrl": "ru", "Hani": "zh", "Arab": "ar"}
_SCRIPTS = {"ARABIC": "Arab", "BENGALI": "Beng", "CJK": "Hani", "CYRILLIC": "Cyrl", "LATIN": "Latn"}
_WORD = re.compile(
    r"\b(?:[ldnscj]|qu)'(?=\w)|[^\W\d_](?:[^\W\d_]|[\u064b-\u065f\u0670\u200c]|'(?=\w))*", re.I
)
_VOWEL = re.compile("[\u064b-\u0652]")
_ARABIC_KEYBOARD = str.maketrans("یىکہھ", "ييكهه")
_LONGEST_SAMPLE = 2000


def recognise(text: str) -> str | None:
    """The code of the language, or None if nothing shows it. Arabic script is Arabic until something says not."""
    return next(iter(likeliest(text)), None) or _OF_SCRIPT.get(script_of(text))


@lru_cache(maxsize=256)
def likeliest(text: str) -> tuple[str, ...]:
    """The languages of which the text shows the most signs: several if they tie, and none if it shows none."""
    script, signs = script_of(text), dict[str, float]()
    for word in _words(text):
        if _script(word[0]) == script:
            for code, weight in _signs_in(word):
                signs[code] = signs.get(code, 0) + weight
    most = max(signs.values(), default=0)
    return tuple(code for code in _ORDER if most and signs.get(code, 0) > most - 0.01)


def script_of(text: str) -> str:
    """The ISO 15924 code of the script of most of the words. Any that is not told apart here is "Zzzz"."""
    if text.isascii():
        return "Latn"
    counts = Counter[str]()
    for word in _words(text):
        script = _script(word[0])
        counts[script] += len(word) if script == "Hani" else 1
    return max(counts, key=lambda script: (counts[script], script == "Arab"), default="Latn")


def _words(text: str) -> list[str]:
    sample = text[:_LONGEST_SAMPLE].replace("ﷺ", " ").replace("’", "'")
    return _WORD.findall(unicodedata.normalize("NFKC", sample))


@lru_cache(maxsize=4096)
def _script(letter: str) -> str:
    return _SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0], "Zzzz")


@lru_cache(maxsize=1 << 14)
def _signs_in(word: str) -> tuple[tuple[str, float], ...]:
    if len(_VOWEL.findall(word)) > 1:  # Only Arabic is written with its vowels, on any keyboard.
        return (("ar", 1),)
    lower = _VOWEL.sub("", word).replace("İ", "i").lower()
    by_word = _languages_by_word()
    if codes := by_word.get(lower.translate(_ARABIC_KEYBOARD)) or by_word.get(lower):
        return tuple((code, 1) for code in codes)
    if word.isascii():
        return ()
    if lower.startswith(("ال", "وال", "بال")) and lower != "الله" and set(lower).isdisjoint(_LETTERS["ur"]):
        return (("ar", _LETTER_WEIGHT),)
    letters = {*word, *lower}
    return tuple((code, _LETTER_WEIGHT) for code, own in _LETTERS.items() if not letters.isdisjoint(own))


_ORDER = [*_COMMON_WORDS, "ms"]


@cache
def _languages_by_word() -> dict[str, list[str]]:
    listed = {
        code: {*words.split(), *words.translate(_ARABIC_KEYBOARD).split()}.difference(_ALSO_ARABIC.split())
        for code, words in _COMMON_WORDS.items()
    }
    listed["ms"] = listed["id"].difference(_NOT_MALAY.split()).union(_ONLY_MALAY.split())
    by_word: dict[str, list[str]] = {}
    for code, words in listed.items():
        for word in words:
            by_word.setdefault(word, []).append(code)
    return by_word
