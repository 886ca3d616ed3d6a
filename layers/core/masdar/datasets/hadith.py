"""The table of hadith collections, and the data sets that hold them."""

from masdar.datasets.collection import Collection
from masdar.datasets.declaration import Credit, DataSet, GitHub

STORE = "masdar.hadith.store:STORE"

NINE = (
    Collection(
        "bukhari",
        "Sahih al-Bukhari",
        "bukhary;البخاري",
        "صحيح البخاري",
        graded_by="standard",
        distinct_name=True,
        shamela_id=1681,
    ),
    Collection("muslim", "Sahih Muslim", "مسلم", "صحيح مسلم", graded_by="standard", shamela_id=1727),
    Collection(
        "tirmidhi",
        "Jami` at-Tirmidhi",
        "tirmidi;tirmithy;الترمذي",
        "جامع الترمذي",
        sifted=True,
        distinct_name=True,
        shamela_id=7895,
    ),
    Collection(
        "abudawud",
        "Sunan Abi Dawud",
        "dawud;abu daud;abi daud;أبو داود;أبي داود;أبو داوود;أبي داوود",
        "سنن أبي داود",
        sifted=True,
        shamela_id=117359,
    ),
    Collection(
        "nasai",
        "Sunan an-Nasa'i",
        "nisai;النسائي;المجتبى",
        "سنن النسائي",
        sifted=True,
        shamela_id=1339,
    ),
    Collection(
        "ibnmajah",
        "Sunan Ibn Majah",
        "majah;ibn e majah;ابن ماجه;بن ماجه",
        "سنن ابن ماجه",
        sifted=True,
        distinct_name=True,
        shamela_id=98138,
    ),
    Collection(
        "malik",
        "Muwatta Malik",
        "muwatta;الموطأ;مالك;موطأ مالك;مالك الموطأ",
        "موطأ مالك",
        numbered_by_book=True,
        shamela_id=1699,
    ),
    Collection(
        "nawawi40",
        "40 Hadith an-Nawawi",
        "nawawi;nawawis;arbain;forty;النووي;النووية;الأربعون;الأربعين",
        "الأربعون النووية",
        graded_by="compiler",
        widely_taught=True,
        is_compilation=True,
    ),
    Collection(
        "riyadussalihin",
        "Riyad as-Salihin",
        "riyad;riyadh;riyadh as salihin;riyadus salihin;riyadhus salihin;رياض الصالحين",
        "رياض الصالحين",
        graded_by="compiler",
        widely_taught=True,
        is_compilation=True,
    ),
)

TEXTS = "CheeseWithSauce/HadithsJSONFormat/1ef8f97ac41cd04845081de79529d879966c6fbc"
SHOWN_GRADES = "muallimai/hadith-json/95606af2bbe4d6dd5644a428b01a31310aeff09e"
OTHER_GRADERS = "hapiam/hadith-json/8e80da26cda1064027fc0b6458db080a440f4b5c"
_MUSLIMS_SERIAL_NUMBERS = "db/editions/files/eng-muslim.min.json"
SUNNAH_COM = Credit(
    "sunnah.com, through the repositories of CheeseWithSauce, muallimai and hapiam",
    "https://sunnah.com",
    "sunnah.com's terms forbid reproducing whole collections without its permission.",
)

DATA_SETS = [
    DataSet(
        "hadith",
        "The nine hadith collections",
        "كتب الحديث التسعة",
        STORE,
        "masdar.ingest.hadith.reader:read_hadith",
        (
            GitHub(TEXTS, "CheeseWithSauce+HadithsJSONFormat.sha256"),
            GitHub(SHOWN_GRADES, "muallimai+hadith-json.sha256"),
            GitHub(OTHER_GRADERS, "hapiam+hadith-json.sha256", optional=(_MUSLIMS_SERIAL_NUMBERS,)),
        ),
        SUNNAH_COM,
        order=0,
        version=3,
        collections=NINE,
    )
]
