"""Importing, and reading back what was written."""

from actual_rules.index.ruleset import load


def imported(repo, files, *arguments):
    """Write the files, import them, and return the documents by slug."""
    repo.write(files)
    result = repo.run("rules", "import", *arguments)
    assert result.code == 0, result.err
    return documents(repo)


def documents(repo, warnings=()):
    rules = load(repo.root)
    assert rules.errors == []
    assert {each.kind for d in rules.documents for each in d.warnings} <= {"unread_text", *warnings}
    return {document.slug: document for document in sorted(rules.documents, key=_order)}


def _order(document):
    """A document comes after the parts that share its slug, and so stands for them."""
    return document.slug, not document.part


def worded(document):
    return [rule.wording for rule in document.rules]


def edit(repo, path, old, new):
    text = repo.read(path)
    assert old in text
    repo.write({path: text.replace(old, new)})
