"""What Masdar tells a person beside a result. Programs read a notice's code, and never its prose."""

from masdar.notices.notice import Noted, Notice, Value, add_notices, catalogue, noted, notice, worded
from masdar.notices.stored import read_back

__all__ = ["Noted", "Notice", "Value", "add_notices", "catalogue", "noted", "notice", "read_back", "worded"]
