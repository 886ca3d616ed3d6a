"""A model that says whether one English text follows from another.

Only `runner` and `graph` need its libraries, so the api function can import the rest.
"""

from masdar.entailment.model import LANGUAGE, MOST_TOKENS, NAME, Entailment, Likelihoods, ModelMissing

__all__ = ["LANGUAGE", "MOST_TOKENS", "NAME", "Entailment", "Likelihoods", "ModelMissing"]
