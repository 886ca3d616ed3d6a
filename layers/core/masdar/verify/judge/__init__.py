"""Stage 3: choosing among the matches, and giving the verdict on the words."""

from masdar.verify.judge.foreign import judge_foreign, not_compared
from masdar.verify.judge.judgement import Judgement
from masdar.verify.judge.narrations import MOST_READ
from masdar.verify.judge.sense import weigh_sense
from masdar.verify.judge.speakers import are_anothers, as_his, is_a_witness
from masdar.verify.judge.verdict import judge

__all__ = [
    "MOST_READ",
    "Judgement",
    "are_anothers",
    "as_his",
    "is_a_witness",
    "judge",
    "judge_foreign",
    "not_compared",
    "weigh_sense",
]
