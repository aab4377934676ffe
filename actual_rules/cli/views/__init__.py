"""How results are shown: as text, as JSON and in the formats that CI reads."""
