from shop import clock


def place_order(isbn: str, cents: int) -> dict[str, object]:
    return {"isbn": isbn, "cents": cents, "placed": clock.now()}
