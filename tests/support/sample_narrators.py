"""A few entries in the layouts of the Taqrib and the Kashif. Their wording and pages are made up for these tests."""

from masdar.datasets.narrators import KASHIF, TAQRIB
from masdar.ingest.narrators import read_narrators
from masdar.narrators.store import STORE

_HEADER = "######OpenITI#\n\n#META# 020.BookTITLE :: كتاب\n#META#Header#End#\n\n"

TEXTS = {
    TAQRIB: """
# مقدمة الكتاب PageV01P073
### || ( حرف السين )
### $ 10 سفيان بن سعيد الثوري أبو عبد الله ثقة من رؤوس الطبقة السابعة مات سنة إحدى وستين ع
### $ 11 سفيان بن عيينة الهلالي أبو محمد ثقة من الثامنة مات سنة ثمان وتسعين ع
### $$$ سفيان الثوري هو بن سعيد تقدم
### $ 12 سفيان بن حسين الواسطي ثقة في غير الزهري من السابعة 4 PageV01P074
### $ 20 عبد الله بن الزبير بن عيسى الحميدي ثقة من العاشرة مات سنة تسع عشرة خ د
### $ 21 عبد الله بن عمر بن الخطاب أحد المكثرين من الصحابة مات سنة ثلاث وسبعين ع
### $ 22 عبد الله بن عمر بن حفص العمري ضعيف من السابعة م 4
### $ 23 عروة بن الزبير بن العوام ثقة من الثالثة مات سنة أربع وتسعين ع
### $ 24 عمر بن الخطاب العدوي صحابي استشهد سنة ثلاث وعشرين ع
### $ 25 عمرو بن دينار المكي ثقة من الرابعة ع
### $ 30 محمد بن مسلم بن عبيد الله بن شهاب ms012 الزهري أبو بكر حافظ وهو من رؤوس PageV01P075
~~الطبقة الرابعة مات سنة أربع وقيل خمس وعشرين ع
### $ 31 محمد بن عبيد بضم المهملة وفتح الموحدة الكوفي مقبول من العاشرة د
### $ 32 محمد بن عبيد البصري مجهول من العاشرة د
### $ 40 نافع أبو عبد الله مولى بن عمر ثقة من الثالثة ع
### $ 41 هشام بن عروة بن الزبير ثقة من الخامسة ع
### $$ 50 عائشة بنت أبي بكر أم المؤمنين ماتت سنة سبع وخمسين ع PageV01P076
""",
    KASHIF: """
# | 1 ( السين )
# 1 سفيان بن سعيد الثوري عن منصور وعمرو بن دينار وعنه وكيع توفي 161 ع
# 2 سفيان بن عيينة عن الزهري وعنه الحميدي ثقة ثبت سوى ق PageV01P448
# 3 عبد الله بن الزبير الحميدي عن بن عيينة وعنه البخاري مات 219 خ د
# محمد بن شهاب هو بن مسلم 4
# 4 محمد بن مسلم الزهري عن بن عمر وأنس وعنه مالك مات 124 ع
# 5 محمد بن عبيد عن أبيه وعنه أبو داود وثق د PageV02P217
""",
}


def sample_narrators(folder):
    files = {name: folder / f"narrators-{number}" for number, name in enumerate(TEXTS)}
    for name, path in files.items():
        path.write_text(_HEADER + TEXTS[name].lstrip("\n"), encoding="utf-8")
    return list(read_narrators(files, files))


def load_narrators(connection, folder):
    STORE.replace(connection, sample_narrators(folder))
