"""The sample verses and hadith with two small books, for the tests of every door."""

from contextlib import closing, contextmanager

from starlette.middleware import Middleware

from masdar.api import Masdar
from masdar.db.database import Database
from masdar.library.model import Heading, Page
from masdar.server.app import create_app
from masdar.server.rate_limit import Allowance, MemoryCounter, RateLimit
from tests.support.further_samples import add_further_samples
from tests.support.library_books import shelve
from tests.support.serving import serving

BODY = "سمعت عمر يقول: إنما الأعمال بالنيات (١) وإنما لكل امرئ ما نوى"
FOOT = "(١) قال المحقق: افتتح به المصنف كتابه"
MARKUP = "<img src=x onerror=alert(1)> <b>وسم</b>"


def shelve_books(url):
    first = [
        Page(10, "1", 6, BODY, FOOT, (Heading(1, "بدء الوحي"),)),
        Page(11, "1", 7, f"ثم ذكر الحارث بن هشام {MARKUP}"),
        Page(12, "2", 3, "فاتحة الصفحة الطويلة " + "كلام مكرر " * 500 + "خاتمة الصفحة الطويلة"),
    ]
    card = {
        "author": "البخاري",
        "editor": "جماعة من العلماء",
        "publisher": "المطبعة الأميرية",
        "multi_volume": True,
        "real_page_ids": True,
        "notes": "held",
    }
    shelve(url, 1681, first, title="صحيح البخاري - ط السلطانية", **card)
    rejected = "وأما قولهم اختلاف أمتي رحمة واسعة فلا أصل له"
    shelve(url, 94, [rejected], title="رسالة في الخلاف", follows_print=False)


@contextmanager
def site_database(databases, sample_template):
    url = add_further_samples(databases.create(copy_of=sample_template))
    shelve_books(url)
    yield url
    databases.drop(url)


@contextmanager
def served(database_url, per_minute=None):
    """Yield the base URL of the app."""
    limits = [Middleware(RateLimit, MemoryCounter(), Allowance(per_minute))] if per_minute else []
    with closing(Database.from_url(database_url)) as db, serving(create_app(Masdar(db), limits)) as base:
        yield base
