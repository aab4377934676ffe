from datetime import datetime as dt

from shop.web.checkout import DEFAULT_CENTS


def refund(isbn: str) -> dict[str, object]:
    return {"isbn": isbn, "cents": -DEFAULT_CENTS, "placed": dt.now()}
