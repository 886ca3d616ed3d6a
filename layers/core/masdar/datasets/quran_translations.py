"""Translations of the Quran into languages other than English."""

from masdar.datasets.declaration import Credit, DataSet, GitHub, Translation
from masdar.datasets.quran import STORE
from masdar.languages.names import NAMES

_TANZIL_COPY = "ZaheeriOS/QuranTrans/7a796e297a725d65dcffba9716e2788c6da51cf8"


def _from_tanzil(tanzil_id: str, translator: str, translator_arabic: str, sha256: str) -> DataSet:
    language = tanzil_id.partition(".")[0]
    return DataSet(
        f"quran-{tanzil_id.replace('.', '-')}",
        f"The Quran in {NAMES[language].english} ({translator})",
        f"ترجمة معاني القرآن إلى {NAMES[language].arabic} ({translator_arabic})",
        STORE,
        "masdar.ingest.quran:read_translation",
        (GitHub(_TANZIL_COPY, {f"{tanzil_id}.xml": sha256}),),
        Credit(
            f"{translator}, through the Tanzil Project", "https://tanzil.net/trans", "For non-commercial use."
        ),
        order=15,
        translation=Translation(language, translator),
    )


DATA_SETS = [
    DataSet(
        "quran-sk-sbenaty",
        "The Slovak translation",
        "الترجمة السلوفاكية",
        STORE,
        "masdar.ingest.quran:read_translation",
        (
            GitHub(
                "BalajSaleem/criterion/95541a824cf784825856fc7558fb1ffa7a16edfc",
                {"data/quran-slovak.txt": "123afb2f855f42297becd714352aa9931780a76f81f30c943f38d01d12bb3a9c"},
            ),
        ),
        Credit(
            "Abdulwahab Al-Sbenaty (2015), through Criterion",
            "https://github.com/BalajSaleem/criterion",
            "It states no licence.",
        ),
        order=10,
        translation=Translation("sk", "Abdulwahab Al-Sbenaty"),
    ),
    _from_tanzil(
        "ur.jalandhry",
        "Fateh Muhammad Jalandhry",
        "فتح محمد جالندهري",
        "112d352213490cad3199050e01663533818022760032e1150efcf5405645ad78",
    ),
    _from_tanzil(
        "ur.junagarhi",
        "Muhammad Junagarhi",
        "محمد جوناكري",
        "30e99206dae9ff31a9dd351d89b27b18309a3aaaaca9e48c9d4b367f68146765",
    ),
    _from_tanzil(
        "id.indonesian",
        "Indonesian Ministry of Religious Affairs",
        "وزارة الشؤون الدينية الإندونيسية",
        "f658be2c05d333d1846b8f2a69d993b271d0f8df576d1b9f3bbe132a304a16a3",
    ),
    _from_tanzil(
        "ms.basmeih",
        "Abdullah Muhammad Basmeih",
        "عبد الله محمد باسميح",
        "a5729b8a50a949debba8d11156f47aa3769b6e6eaf748976635c0e18c073169b",
    ),
    _from_tanzil(
        "tr.diyanet",
        "Diyanet İşleri",
        "رئاسة الشؤون الدينية التركية",
        "5c8bbdc04b93aa4c2d7b13bf4e42886bed2fe1c3419ee35621f684c10f0639b8",
    ),
    _from_tanzil(
        "tr.vakfi",
        "Diyanet Vakfı",
        "وقف الديانة التركي",
        "ec31695ac0ac196a38f36d0e3c2b31ca3841efe7d2e9ea98a383b3fc4a176796",
    ),
    _from_tanzil(
        "fr.hamidullah",
        "Muhammad Hamidullah",
        "محمد حميد الله",
        "c1550b4b96a52dfdbd7d82f6f828900bd03505c2ddc879b1b109de6b357dedbf",
    ),
    _from_tanzil(
        "bn.bengali",
        "Muhiuddin Khan",
        "محيي الدين خان",
        "e857f53d03c4aa3bb815d77993873f5adf0530773cbeaa70dafe3cc30f978f85",
    ),
    _from_tanzil(
        "fa.fooladvand",
        "Mohammad Mahdi Fooladvand",
        "محمد مهدي فولادوند",
        "d89e19d9817e1f1293e3babb8c2f846f5036c36bd99b08929443ebe87170a88c",
    ),
    _from_tanzil(
        "ru.kuliev",
        "Elmir Kuliev",
        "إلمير كولييف",
        "7197f35bd212809b02211e1251b276b7940a0cd88f3322697e602fab58a03c33",
    ),
    _from_tanzil(
        "es.garcia",
        "Muhammad Isa García",
        "محمد عيسى غارسيا",
        "2d90666d5a900b1c3bcfe1cf705d1643aec1813286dc6efdcff3d4742b0efd03",
    ),
    _from_tanzil(
        "de.bubenheim",
        "A. S. F. Bubenheim and N. Elyas",
        "بوبنهايم وإلياس",
        "402741f83067d3e07b5ccc429f749247f1b1f332fd1ed252331d438f91cff275",
    ),
    _from_tanzil(
        "zh.jian", "Ma Jian", "ما جيان", "645cc2de1a68c64384c9f6320fe8392f066f827c2a66ad5fc8c0a3195f651fa4"
    ),
]
