"""Importing, and reading back what was written."""

from actual_rules.index.ruleset import load


def imported(repo, files, *arguments):
    """Write the files, import them, and return the documents by slug."""
    repo.write(files)
    result = repo.run("rules", "import", *arguments)
    assert result.code == 0, result.err
    return documents(repo)


def documents(repo):
    rules = load(repo.root)
    assert rules.errors == []
    assert [warning for document in rules.documents for warning in document.warnings] == []
    return {document.slug: document for document in rules.documents}


def worded(document):
    return [f"{rule.keyword}: {rule.statement}" for rule in document.rules]


def edit(repo, path, old, new):
    text = repo.read(path)
    assert old in text
    repo.write({path: text.replace(old, new)})
