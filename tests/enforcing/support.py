from actual_rules import check_diff, enforce, import_rules, load


def with_rules(repo, text, files):
    """A committed repository that follows an AGENTS.md with these bullets."""
    repo.write({"AGENTS.md": f"# Guide\n\n{text}\n", **files})
    import_rules(load(repo.root))
    repo.commit()
    return repo


def modules(count, text="total = 1\n", name="app/part{}.py"):
    return {name.format(number): text for number in range(count)}


def enforced(repo, **options):
    result = enforce(load(repo.root), **options)
    repo.commit()
    return result


def effect_of(repo, path, text):
    """What the gate makes of a new file: "blocks", "advises" or nothing."""
    repo.write({path: text})
    report = check_diff(load(repo.root))
    repo.git("clean", "-qfd")
    repo.git("checkout", "-q", ".")
    return "blocks" if report.blocking else "advises" if report.advisories else None


def grades(result):
    return [proposal.grade for proposal, _ in result.decided]
