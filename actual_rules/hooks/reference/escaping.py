"""Text that the plugin's scripts cannot mistake for syntax.

They match bytes rather than parse JSON, and discard a reply that holds a `\\u` escape or a second
decision, even where that is only quoted text.
"""

import re

from actual_rules.model.text import printable

_LOOKS_LIKE_SYNTAX = r"(\\(?=u)|permission(?=Decision))"
_WORD_JOINER = "\u2060"  # Invisible, and enough to break a match.


def escape_for_plugin(text: str) -> str:
    encodable = printable(text).encode(errors="replace").decode()
    return re.sub(_LOOKS_LIKE_SYNTAX, rf"\1{_WORD_JOINER}", encodable)
