"""The two books on the narrators of the six collections."""

from masdar.datasets.declaration import Credit, DataSet, GitHub

TAQRIB = (
    "data/0852IbnHajarCasqalani/0852IbnHajarCasqalani.TaqribTahdhib/"
    "0852IbnHajarCasqalani.TaqribTahdhib.JK000121-ara1.completed"
)
KASHIF = "data/0748Dhahabi/0748Dhahabi.Kashif/0748Dhahabi.Kashif.JK000111-ara1"

DATA_SETS = [
    DataSet(
        "narrators",
        "The dictionary of narrators (Ibn Hajar's Taqrib and al-Dhahabi's Kashif)",
        "الرواة (تقريب التهذيب لابن حجر والكاشف للذهبي)",
        "masdar.narrators.store:STORE",
        "masdar.ingest.narrators:read_narrators",
        (
            GitHub(
                "OpenITI/0875AH/ca79d33816453932e4b72976a7de62542f44387e",
                {TAQRIB: "1a47c3e2cb7711c3717519c4889b50810045e51b378af678750546b5db774cd7"},
            ),
            GitHub(
                "OpenITI/0750AH/6f11ba7ea313c9268472ba9b1ce178b677f10c94",
                {KASHIF: "4fd10858cad5b74a5fa7e73cc9eb34bcddd1bf8a5e1bdecf6aa0a0f0e878a8cb"},
            ),
        ),
        Credit(
            "OpenITI, from the editions of Muhammad Awwama (Dar al-Rashid, 1986, and Dar al-Qibla, 1992)",
            "https://github.com/OpenITI",
            "The books are in the public domain. OpenITI's texts of them are under CC BY-NC-SA 4.0: credit them,"
            " share alike, and make no commercial use of them.",
        ),
        order=35,
    )
]
