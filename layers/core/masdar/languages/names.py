"""What languages are called, and the scripts in which they are written. Reading this imports none of them."""

from typing import NamedTuple


class Name(NamedTuple):
    english: str
    arabic: str
    own: str
    script: str = "Latn"  # ISO 15924


NAMES = {
    "ar": Name("Arabic", "العربية", "العربية", "Arab"),
    "bn": Name("Bengali", "البنغالية", "বাংলা", "Beng"),
    "de": Name("German", "الألمانية", "Deutsch"),
    "en": Name("English", "الإنجليزية", "English"),
    "es": Name("Spanish", "الإسبانية", "Español"),
    "fa": Name("Persian", "الفارسية", "فارسی", "Arab"),
    "fr": Name("French", "الفرنسية", "Français"),
    "id": Name("Indonesian", "الإندونيسية", "Bahasa Indonesia"),
    "ms": Name("Malay", "الملايوية", "Bahasa Melayu"),
    "ru": Name("Russian", "الروسية", "Русский", "Cyrl"),
    "sk": Name("Slovak", "السلوفاكية", "Slovenčina"),
    "tr": Name("Turkish", "التركية", "Türkçe"),
    "ur": Name("Urdu", "الأردية", "اردو", "Arab"),
    "zh": Name("Chinese", "الصينية", "中文", "Hani"),
}
