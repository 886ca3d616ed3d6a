"""The hadith collections that are loaded behind the first nine."""

from masdar.datasets.collection import Collection
from masdar.datasets.declaration import Credit, DataSet, GitHub
from masdar.datasets.hadith import SHOWN_GRADES, STORE, SUNNAH_COM, TEXTS

_OPENITI = "OpenITI/0275AH/3387b4f40091411a74e6edd77fe55a4c62a121fe"
_MUSNAD = "mahmoudkalimero1100-rgb/musnad-ahmad-json/6a9ce4398ee5c57491233b12195d7ff388d36241"
_ITQAN = "R3GENESI5/Itqan/a355a18be3b378be281ce67ba578dc543c97e1cc"
_WITH_OPENITI = Credit(
    "sunnah.com, and OpenITI's copy of a printed edition",
    "https://github.com/OpenITI/0275AH",
    f"{SUNNAH_COM.terms} OpenITI is CC BY-NC-SA 4.0, and an editor's notes are his own.",
)


def _data_set(collection: Collection, reader: str, *sources: GitHub, credit: Credit = SUNNAH_COM) -> DataSet:
    titles = collection.name, collection.arabic
    reader = f"masdar.ingest.hadith.{reader}"
    return DataSet(
        collection.slug, *titles, STORE, reader, sources, credit, order=20, collections=(collection,)
    )


def _gaps(listed: str) -> tuple[tuple[int, int], ...]:
    return tuple((int(ends[0]), int(ends[-1])) for ends in (gap.split("-") for gap in listed.split()))


def _sunnah_com(slug: str) -> tuple[GitHub, GitHub]:
    return GitHub(TEXTS, f"{slug}-texts.sha256"), GitHub(SHOWN_GRADES, f"{slug}-shown.sha256")


DATA_SETS = [
    _data_set(
        Collection(
            "ahmad",
            "Musnad Ahmad",
            "ahmed;musnad;musnad ahmed;ahmad ibn hanbal;musnad ahmad ibn hanbal;musnad ahmad bin hanbal;أحمد;المسند"
            ";ahmad bin hanbal;مسند أحمد;أحمد بن حنبل;مسند أحمد بن حنبل;أحمد المسند;أحمد مسنده",
            "مسند أحمد",
            marking="any_words",
            shamela_id=25794,
            numbers_from="the Risala edition",
            translated_to=1438,
            gaps=_gaps(
                "2331 3770 4040 4202 6116 7047 7119-10984 13548 13808 16420 16661 18027 18560 19235 19445"
                " 22792 22999 25753 26615"
            ),
        ),
        "ahmad:read",
        GitHub(_MUSNAD, "ahmad-edition.sha256"),
        *_sunnah_com("ahmad"),
        credit=Credit(
            "The Risala edition's text, through mahmoudkalimero1100-rgb/musnad-ahmad-json, and sunnah.com",
            "https://github.com/mahmoudkalimero1100-rgb/musnad-ahmad-json",
            f"The repository states no terms. {SUNNAH_COM.terms}",
        ),
    ),
    _data_set(
        Collection(
            "darimi",
            "Sunan ad-Darimi",
            "darimi;darimee;darami;musnad ad-darimi;الدارمي;مسند الدارمي",
            "سنن الدارمي",
            marking="any_words",
            shamela_id=21795,
            numbers_from="Husayn Asad's edition",
            translated_to=0,
            distinct_name=True,
            gaps=_gaps("589 667 688 954 959 1696 1707 1868 2088 2149"),
        ),
        "darimi:read",
        GitHub(_OPENITI, "darimi-edition.sha256"),
        *_sunnah_com("darimi"),
        credit=_WITH_OPENITI,
    ),
    _data_set(
        Collection(
            "ibnabishayba",
            "Musannaf Ibn Abi Shayba",
            "ibn abi shayba;ibn abi shaybah;ibn abi shaiba;ibn abi shaibah;musannaf ibn abi shaybah"
            ";musannaf ibn abi shaibah;ابن أبي شيبة;بن أبي شيبة;مصنف ابن أبي شيبة;المصنف لابن أبي شيبة"
            ";ابن أبي شيبة المصنف;ابن أبي شيبة مصنفه",
            "مصنف ابن أبي شيبة",
            marking="any_words",
            numbers_from="Kamal al-Hut's edition",
            translated_to=0,
            distinct_name=True,
            headings_run_in=True,
        ),
        "ibn_abi_shayba:read",
        GitHub(_ITQAN, "ibnabishayba.sha256"),
        credit=Credit(
            "R3GENESI5/Itqan", "https://github.com/R3GENESI5/Itqan", "None are stated for the text."
        ),
    ),
    _data_set(
        Collection(
            "adab",
            "Al-Adab Al-Mufrad",
            "adab al mufrad;adabul mufrad;adab mufrad;bukhari al adab al mufrad;الأدب المفرد;البخاري الأدب المفرد"
            ";الأدب المفرد للبخاري",
            "الأدب المفرد",
            marking="any_words",
            sifted=True,
            distinct_name=True,
            shamela_id=9647,
        ),
        "adab:read",
        *_sunnah_com("adab"),
        GitHub(_OPENITI, "adab-edition.sha256"),
        credit=_WITH_OPENITI,
    ),
    _data_set(
        Collection(
            "shamail",
            "Ash-Shama'il Al-Muhammadiyah",
            "shamail muhammadiyah;shamail muhammadiyya;shamail tirmidhi;tirmidhi shamail;shamaail;الشمائل"
            ";الشمائل المحمدية;شمائل الترمذي;الترمذي الشمائل;الشمائل للترمذي",
            "الشمائل المحمدية",
            marking="any_words",
        ),
        "anthologies:read_shamail",
        *_sunnah_com("shamail"),
    ),
    _data_set(
        Collection(
            "qudsi40",
            "40 Hadith Qudsi",
            "qudsi;القدسية;الأربعون القدسية",
            "الأربعون القدسية",
            graded_by="compiler",
            is_compilation=True,
        ),
        "anthologies:read_qudsi",
        GitHub(TEXTS, "qudsi40-texts.sha256"),
    ),
    _data_set(
        Collection(
            "mishkat",
            "Mishkat al-Masabih",
            "mishkaat;mishkatul masabih;mishkat ul masabih;المشكاة;مشكاة المصابيح",
            "مشكاة المصابيح",
            marking="any_words",
            is_compilation=True,
            distinct_name=True,
            gaps=_gaps("3432 3613 4565 4628-5378 5609 6277-6280"),
        ),
        "anthologies:read_mishkat",
        *_sunnah_com("mishkat"),
    ),
    _data_set(
        Collection(
            "bulugh",
            "Bulugh al-Maram",
            "bulughul maram;bulugh ul maram;buloogh al maraam;بلوغ المرام",
            "بلوغ المرام",
            marking="reports",
            distinct_name=True,
            gaps=_gaps(
                "189 284 333 515 616 677 711 845 873 955 1032 1110 1158-1168 1259-1270 1360-1373 1449"
                " 1473 1554"
            ),
            is_compilation=True,
        ),
        "anthologies:read_bulugh",
        *_sunnah_com("bulugh"),
    ),
    _data_set(
        Collection(
            "hisn",
            "Hisn al-Muslim",
            "hisnul muslim;hisn ul muslim;fortress of the muslim;حصن المسلم",
            "حصن المسلم",
            marking="bare_texts",
            distinct_name=True,
            is_compilation=True,
        ),
        "anthologies:read_hisn",
        GitHub(SHOWN_GRADES, "hisn-shown.sha256"),
    ),
]
