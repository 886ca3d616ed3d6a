"""Stage 3: choosing among the matches, and giving the verdict on the words."""

from masdar.verify.judge.verdict import Judgement, judge

__all__ = ["Judgement", "judge"]
