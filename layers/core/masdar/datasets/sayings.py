"""The books of popular and fabricated sayings."""

from typing import NamedTuple

from masdar.datasets.declaration import Credit, DataSet, GitHub


class SayingsBook(NamedTuple):
    title: str
    title_arabic: str
    author: str  # as ingest/sayings/scholars.txt names him
    author_arabic: str
    edition: str  # whose pages are cited
    commit: str
    file: str  # OpenITI's name for it, from which its folders follow
    sha256: str
    volumes: int = 1
    # Whether an entry is one chain of a report, so that its verdict need not hold for another chain.
    by_chain: bool = False
    abridges: str | None = None  # the scholar whose words an entry gives, until its author replies

    @property
    def path(self) -> str:
        author, book, _ = self.file.split(".")
        return f"data/{author}/{author}.{book}/{self.file}"


_0925 = "0925AH/e1b3468620f331eedf7a1635c2ca0ea5f59ddd6d"
_1025 = "1025AH/f2aa39a71069f4a9a7b863332e0a8d9f6ea93dd2"

# In the order in which their entries are shown: the books that weigh a saying come before those that list it.
BOOKS = {
    "maqasid": SayingsBook(
        "al-Maqasid al-Hasana",
        "المقاصد الحسنة",
        "al-Sakhawi",
        "السخاوي",
        "Muhammad Uthman al-Khusht, Dar al-Kitab al-Arabi, 1985",
        _0925,
        "0902Sakhawi.MaqasidHasana.JK001160-ara1",
        "4ca6dde3c754513b921917d82ae3315ce58e2d1923e281eae10ff642ffecc374",
    ),
    "kashf": SayingsBook(
        "Kashf al-Khafa",
        "كشف الخفاء",
        "al-Ajluni",
        "العجلوني",
        "Abd al-Hamid Hindawi, al-Maktaba al-Asriyya, 2000",
        "1175AH/d68058488444043a057c69a97c3b9433e06915c7",
        "1162IbnMuammadAbuFidaCajluni.KashfKhafa.Shamela0009576-ara1",
        "b91217cc7fefd60dc9c0e1cda3a2f20b843d79981ef887ea6234e616728dec0a",
        volumes=2,
    ),
    "asrar": SayingsBook(
        "al-Asrar al-Marfu'a",
        "الأسرار المرفوعة",
        "al-Qari",
        "القاري",
        "Muhammad al-Sabbagh, Mu'assasat al-Risala, 1971",
        _1025,
        "1014MullaCaliQari.AsrarMarfuca.JK001198-ara1",
        "cb0b561a0c239ce7fb645f4f8b60f24348604f446c0950defb707c1913c933dc",
    ),
    "masnu": SayingsBook(
        "al-Masnu'",
        "المصنوع",
        "al-Qari",
        "القاري",
        "Abd al-Fattah Abu Ghudda, Mu'assasat al-Risala, 1398 AH",
        _1025,
        "1014MullaCaliQari.MawducatSughra.JK000674-ara1",
        "a6b67d5835b27dc23a859fb3d9380b9568550870072e543996a18b3c5dd669f9",
    ),
    "fawaid": SayingsBook(
        "al-Fawa'id al-Majmu'a",
        "الفوائد المجموعة",
        "al-Shawkani",
        "الشوكاني",
        "Abd al-Rahman al-Mu'allimi, Dar al-Kutub al-Ilmiyya",
        "1275AH/23fc53bf4768ff1ff50f47669d3ab42d9eb7c258",
        "1255Shawkani.FawaidMajmuca.Shamela0002671-ara1",
        "5f837f800a0dd28d453d8bc4c985827cb0959fd29e05adc16a272187ab56e75a",
    ),
    "durar": SayingsBook(
        "al-Durar al-Muntathira",
        "الدرر المنتثرة",
        "al-Suyuti",
        "السيوطي",
        "Muhammad al-Sabbagh, King Saud University",
        _0925,
        "0911Suyuti.DurarMuntathira.Shamela0021542-ara1",
        "ca452b4d1cac17bbdf1ee948bdacd0a771c7a97dff5bbb21946a5d8eb3b9dc91",
    ),
    "saghani": SayingsBook(
        "Mawdu'at al-Saghani",
        "موضوعات الصغاني",
        "al-Saghani",
        "الصغاني",
        "Najm Abd al-Rahman Khalaf, Dar al-Ma'mun, 1405 AH",
        "0650AH/8aa39aba1f9601671ea1ebafabb63c5ec92681b2",
        "0650IbnMuhammadRadiDinSaghani.Mawducat.JK005010-ara1",
        "48018e6d4af9379d7f077eb9c9df29e0f98bfcd33398ec4764eb62841c13c26f",
    ),
    "ibnjawzi": SayingsBook(
        "al-Mawdu'at",
        "الموضوعات",
        "Ibn al-Jawzi",
        "ابن الجوزي",
        "Nur al-Din Boyacilar, Adwa al-Salaf, 1997",
        "0600AH/53e19cdffca70f2e2c0c4189961d353ed330b738",
        "0597IbnJawzi.Mawducat.ShamAY0034138-ara1",
        "616730a3155cf9717792460169f560953c001e453c15640112465dd2fe0e0c2e",
        volumes=3,
        by_chain=True,
    ),
    "laali": SayingsBook(
        "al-La'ali al-Masnu'a",
        "اللآلئ المصنوعة",
        "al-Suyuti",
        "السيوطي",
        "Salah ibn Uwayda, Dar al-Kutub al-Ilmiyya, 1996",
        _0925,
        "0911Suyuti.LaaliMasnuca.JK005004-ara1",
        "cc14e9f68d3b8ed5a4b072fa63182047d3eeabd0bb72a1a40ee77afb0a47a47b",
        volumes=2,
        by_chain=True,
        abridges="Ibn al-Jawzi",
    ),
}

_TERMS = (
    "The book is in the public domain. OpenITI's text of it is under CC BY-NC-SA 4.0: credit it, share alike, and"
    " make no commercial use of it."
)

DATA_SETS = [
    DataSet(
        f"sayings-{slug}",
        f"{book.title}, by {book.author}",
        f"{book.title_arabic} ل{book.author_arabic}".replace(" لال", " لل"),
        "masdar.sayings.store:STORE",
        "masdar.ingest.sayings:read_book",
        (GitHub(f"OpenITI/{book.commit}", {book.path: book.sha256}),),
        Credit(f"OpenITI, from the edition of {book.edition}", "https://github.com/OpenITI", _TERMS),
        order=30,
        version=3,
    )
    for slug, book in BOOKS.items()
]
