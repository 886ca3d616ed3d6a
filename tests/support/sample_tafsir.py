"""A few commentaries in the real sources' formats. The comments are made up for these tests."""

import json
from collections import defaultdict
from xml.sax.saxutils import quoteattr

from masdar.datasets.tafsir import EDITIONS
from masdar.ingest.tafsir import readers
from masdar.library.model import Heading, Page
from masdar.ranking.corpus_store import Contents
from masdar.tafsir.store import STORE
from tests.support.library_books import shelve
from tests.support.sample_sources import VERSES, write_quran_sources

ON_PATIENCE = (
    "لما فرغ من ذكر الشكر شرع في ذكر الصبر والعبد بين نعمة يشكر عليها وبلية يصبر عليها.وأنفع ما يحمل به"
    " المكروه حبس النفس وطول القيام بين يدي الله. وقال بعض السلف: الصبر مطية لا تكبو بصاحبها."
)
ON_PATIENCE_ENGLISH = (
    "The Virtue of Patience\nHaving spoken of thanks, Allah now speaks of patience, since a servant lives between a"
    " gift that he gives thanks for and a trial that he bears. Nothing carries a burden better than a long prayer."
)
ON_ONENESS = "يعني أنه الواحد الذي لا نظير له ولا وزير ولا نديد ولا شبيه ولا عديل."
EDITORS_NOTE = "قلت وهذا الإسناد فيه انقطاع ظاهر لم ينبه عليه المصنف"
BROKEN_OFF = "اختلف أهل التأويل في التين فزعم بعضهم أنه الثمر الذي يأكله الناس ذكر من قال ذلك:"
LONG = " ".join(f"حدثنا راو رقمه {number} عن شيخه قال: الحمد ثناء على المحمود." for number in range(2000))
CUT = LONG.encode()[:65_500].decode(errors="ignore").strip()

COMMENTS = {
    ("muyassar", "ar"): {
        "2:153": "اطلبوا العون من الله في كل أموركم بالصبر على الشدائد.",
        "94:5": "فلا يثنك الأذى فإن مع الضيق فرجا.",
        "94:6": "فلا يثنك الأذى فإن مع الضيق فرجا.",
        "112:1": "قل: هو الله المتفرد بالألوهية.",
        "112:2": "الله وحده المقصود في الحوائج.",
        "112:4": "ولا يماثله أحد من خلقه.",
    },
    ("saadi", "ar"): {"2:153": "أمر الله بالاستعانة على أمور الدين والدنيا بحبس النفس عما تكره."},
    ("tabari", "ar"): {
        "1:2": CUT,
        "2:1": CUT,
        "95:1": BROKEN_OFF,
        "2:153": "قال أبو جعفر: وهذه الآية حض على احتمال المكروه في الأبدان والأموال. (1)"
        "-------الهوامش :(1) في المطبوعة كلمة ناقصة والصواب ما أثبتناه من المخطوطة العتيقة.",
    },
    ("qurtubi", "ar"): {
        "2:43": "لا يوجد تفسير لهذه الأية",
        "2:153": "فيه مسألتان: الأولى أن الصبر في اللغة هو الحبس ومنه قتل فلان صبرا إذا أمسك حتى يتلف.",
    },
    ("ibn-kathir", "ar"): {
        "2:2": "يخبر أن هذا القرآن منزل من عنده بلا شك وأن نوره إنما ينتفع به من اتقى الشرك وعمل بالطاعة.",
        "2:153": ON_PATIENCE,
        "112:1": ON_ONENESS,
    },
    ("ibn-kathir", "en"): {"2:153": ON_PATIENCE_ENGLISH},
}
JALALAYN = {"2:153": "«استعينوا» على الآخرة «بالصبر» على الطاعة والبلاء."}


def write_entries(folder, edition, comments):
    """As tafsir_api has them: a file for each surah, with its verses sorted as strings."""
    surahs = defaultdict(list)
    for reference in sorted(comments):
        surah, ayah = map(int, reference.split(":"))
        surahs[surah].append({"surah": surah, "ayah": ayah, "text": comments[reference]})
    files = {}
    for surah, ayahs in surahs.items():
        name = f"tafsir/{EDITIONS[edition].folder}/{surah}.json"
        files[name] = folder / name
        files[name].parent.mkdir(parents=True, exist_ok=True)
        files[name].write_text(json.dumps({"ayahs": ayahs}, ensure_ascii=False), encoding="utf-8")
    return files


def write_jalalayn(folder, comments):
    suras = "".join(
        '<sura index="{}"><aya index="{}" text={}/></sura>'.format(*reference.split(":"), quoteattr(text))
        for reference, text in comments.items()
    )
    path = folder / "ar.jalalayn.xml"
    path.write_text(f"<!--\n#  Translator: The two Jalals\n-->\n<quran>{suras}</quran>", encoding="utf-8")
    return {path.name: path}


def load_sample_tafsir(connection, folder):
    quran = write_quran_sources(folder)[0]
    records = {
        edition: readers.read_commentary(write_entries(folder, edition, comments), quran)
        for edition, comments in COMMENTS.items()
    }
    records["jalalayn", "ar"] = readers.read_jalalayn(write_jalalayn(folder, JALALAYN))
    STORE.put(connection, [Contents(EDITIONS[edition].name, list(read)) for edition, read in records.items()])


def shelve_tafsir(url):
    """An edition of Ibn Kathir that prints al-Ikhlas as a block, and a book that takes it verse by verse."""
    verses = [VERSES[f"112:{ayah}"][1] for ayah in (1, 2, 3, 4)]
    talk = " وفي هذا الموضع كلام طويل لأهل المعرفة بلسان العرب نقلناه من كتبهم المشهورة. "
    heading = (Heading(1, "تفسير سورة الإخلاص"),)
    edition = [
        Page(1, "1", 466, f"{ON_PATIENCE} ويشهد له {verses[2]}", f"(1) {EDITORS_NOTE}"),
        Page(2, "8", 518, f"تفسير سورة الإخلاص {' '.join(verses)} {talk}", "", heading),
        Page(3, "8", 519, f"{talk} {ON_ONENESS} {talk}"),
        Page(4, "8", 520, f"{talk} ⦗ص: 521⦘ وقوله {verses[2]} أي ليس له ولد. {talk}"),
        Page(5, "8", 522, f"{talk} وقوله {verses[3]} أي لا صاحبة له."),
    ]
    shelve(
        url, 8473, edition, title="تفسير ابن كثير - ت السلامة", category_id=3, multi_volume=True, notes="held"
    )
    shelve(url, 77, [f"{verse} {talk}" for verse in verses], title="زاد القارئ", category_id=3, died=500)
    shelve(url, 78, [f"{talk} {' '.join(verses)} {talk}"], title="خواطر في آية الدين", category_id=3)
