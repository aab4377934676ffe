"""Gemini has no event for an automatic compression, but its transcript gains the summary."""

from actual_rules.briefing.session import Session

_USER_TEXT = b'"type":"user","content":[{"text"'
_SUMMARY = b"<state_snapshot>"


def forget_if_compressed(session: Session, transcript: str) -> None:
    """Reads only what has been added since the last call."""
    try:
        with open(transcript, "rb") as file:
            file.seek(session.transcript_bytes)
            summaries = [line for line in file if _SUMMARY in line and _USER_TEXT in line]
            session.transcript_bytes = file.tell()
    except OSError:
        return
    if summaries:
        session.forget()
