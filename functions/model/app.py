"""Says whether one text follows from another, for the api function."""

from masdar.aws.model import ModelFunction

handler = ModelFunction()
