from shop.store.orders import place_order

DEFAULT_CENTS = 1200


def checkout(isbn: str) -> dict[str, object]:
    return place_order(isbn, DEFAULT_CENTS)
