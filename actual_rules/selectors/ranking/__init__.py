"""The optional second stage, in which a model ranks the candidates."""
