"""Which files are tests, by the conventions of the common languages and test runners."""

import re

_TEST_PATH = (
    # Folders: tests/, __tests__/, spec/, src/androidTest/, Shop.UnitTests/, integration-tests/
    r"(?i:(?:^|/)(?:tests?|specs?|e2e|cypress|testdata|test[-_]?(?:utils?|helpers?|support)"
    r"|__(?:tests?|mocks?|fixtures?|snapshots?)__|[^/]*[-_.]tests|(?:unit|integration|e2e)[-_]?tests?"
    r"|[^/]+\.(?:[a-z]*tests|test|specs)|tests?[-_](?:e2e|unit|integration))/)"
    r"|(?:^|/)(?:src/(?:\w+Test|testFixtures|it)|[A-Z]\w*Tests)/"
    # Names: test_cart.py, cart_test.go, cart.spec.ts, CartTest.java, conftest.py
    r"|(?i:(?:^|/)(?:test_[^/]*|conftest|tests?|setupTests|(?:jest|vitest)\.setup"
    r"|[^/]*[._](?:tests?|spec|unittest|e2e|e2e-spec|cy|test-d)|[^/]*-test)\.\w+$)"
    r"|(?:[a-zA-Z0-9]Tests?|[a-z0-9]IT|[a-z0-9]TestCase)\.(?:java|kt|cs|fs|vb|scala|groovy|swift|php|m)$"
    r"|[a-z0-9](?:Spec|Suite)\.(?:scala|groovy|hs)$"
)


def is_test_file(path: str) -> bool:
    return re.search(_TEST_PATH, path) is not None
