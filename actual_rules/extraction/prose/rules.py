"""Walks the blocks of free-form Markdown and collects its rules."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from actual_rules.extraction.prose.context import Context, list_level, unmarked
from actual_rules.extraction.prose.conventions import restricts
from actual_rules.extraction.prose.lists import (
    as_listed,
    completes,
    explains,
    list_context,
    only_groups,
    orders_list,
    split_at_lead_in,
    under_rule,
    unglued,
)
from actual_rules.extraction.prose.references import (
    DANGLING,
    announces_list,
    points_ahead,
    refers_back,
)
from actual_rules.extraction.prose.samples import bans_in_comments, contrast_in
from actual_rules.extraction.prose.statements import (
    is_example,
    is_exception,
    is_permission,
    is_whole_rule,
    joined,
    level_in,
    related_passages,
    relaxes_ban,
    stands_alone,
    statements_in,
    without_keyword,
    without_pointer,
)
from actual_rules.extraction.prose.vocabulary import RETIRED, RETIRES_SECTION
from actual_rules.extraction.prose.wording import (
    is_instruction,
    level_of,
    masked,
    sentences,
)
from actual_rules.model.records import Example, Level, Rule
from actual_rules.model.text import one_line
from actual_rules.parsing.body.examples import is_good, labelled_examples
from actual_rules.parsing.body.rules import split_level
from actual_rules.parsing.body.subjects import about_of, languages_of_rule, states_ban
from actual_rules.parsing.markdown import Node, Section, paragraphs_in, plain, walk

MAX_INLINED = 160
MAX_ENUMERATION = 1_500
MAX_EXAMPLES = 6
MAX_RULES_SEARCHED = 30  # For the one that an example belongs to.

_SPELT_OUT = re.compile(r"(?:\*\*(?P<id>[A-Z][\w.-]*\d)\*\*:? )?(?P<rest>.*)")
_KEYWORD = re.compile(r"\**(?:MUST|SHALL|SHOULD|MAY)(?:[ _]NOT)?\**:")
_CODE_NAME = re.compile(r"`[^\w`]*+([\w.-]{3,}+)[^`]*+`")
_NAMES = re.compile(r"`[^`]++`(?:,?\s(?:and |or )?`[^`]++`)++\.?")
_BOLD = re.compile(r"\W{0,4}\*\*([^*]+)\*\*:?")
_BAD_CODE = re.compile(r"(?i)(?:avoid|bad|wrong|incorrect): (?=`)")
_INSTEAD = re.compile(r"Instead[,:] |Replacements?: ")
_UNFINISHED = re.compile(r"(?i)^(?!.*[.!?] ).*\b(?:when|if|unless|include|contain|are|is):$")

Judge = Callable[[str, Context, bool], Level | None]


class RuleExtractor:
    """Collects `rules` from one file's sections, in order.

    `judge` gives the level of a statement, or nothing if it is no rule. `link` words a link.
    """

    def __init__(self, link: Callable[[str, str], str], judge: Judge = level_in) -> None:
        self.rules: list[Rule] = []
        self.spelt_out: list[Rule] = []  # Those that the source itself wrote level first.
        self._link, self._judge = link, judge
        self._first = 0  # Of the rules that an example or an exception can still belong to.
        self._sample: tuple[list[Node], list[Example]] = ([], [])  # Under `Good` and `Bad` so far.

    def read(self, section: Section, context: Context) -> None:
        names = [plain(heading.text) for heading in section.headings]
        outer = context
        for name in names:
            outer, context = context, context.under_heading(name)
        name = names[-1] if names else ""
        if is_good(name) is not None or is_example(name):
            self._attach(list(labelled_examples(section.blocks, is_good(name))))
        elif is_exception(name) and 0 < len(self.rules) - self._first <= 2:
            parts = [self._text(each) for each in paragraphs_in(section.blocks)]
            self._extend(joined(name, parts), self._first)
            return
        if context.role != "ignored":
            self._first = len(self.rules) if is_good(name) is None else self._first
            self._blocks([new for each in section.blocks for new in unglued(each)], context)
            self._heading_rule(section, context)
        self._bans_in_code(section, context)
        self._contrast(section, context, outer)

    def _text(self, node: Node) -> str:
        return unmarked(plain(node.text, self._link))

    def _blocks(self, blocks: Sequence[Node], context: Context) -> None:
        position = 0
        while position < len(blocks):
            block, position = blocks[position], position + 1
            after = blocks[position] if position < len(blocks) else None
            if _retires_section(block):
                return
            if block.kind == "paragraph" and after and _leads_in(block, after):
                self._introduced(block, after, context)
                position += 1
            elif block.kind == "paragraph" and after and (whole := self._with_names(block, after)):
                self._paragraph(whole, block, context)
                position += 1
            elif block.kind == "paragraph" and after and after.kind in ("list", "table"):
                first = len(self.rules)
                self._paragraph(self._text(block), block, context)
                own = range(first, len(self.rules))
                self._blocks([after], context)
                self._carry(own, [after], is_introduced=False)
                position += 1
            elif block.kind == "paragraph":
                self._paragraph(_completed(self._text(block), after), block, context)
            elif block.kind == "list":
                self._list(block, context)
            elif block.kind == "quote":
                self._blocks(block.children, context)
            elif block.kind == "table":
                self._table(block, context)
            elif block.kind == "code":
                self._code(blocks[max(position - 2, 0) : position])

    def _with_names(self, paragraph: Node, after: Node) -> str | None:
        """`Never use these words.` with the words, if the next paragraph is nothing else."""
        if after.kind != "paragraph" or not _NAMES.fullmatch(after.text):
            return None
        parts = list(sentences(self._text(paragraph)))
        for position, part in enumerate(parts):
            if part.endswith(":") or announces_list(part):
                parts[position] = f"{joined(part, [self._text(after)])}."
                return " ".join(parts)
        return None

    def _paragraph(self, text: str, node: Node, context: Context) -> None:
        if self._add_spelt_out(node, (), context):
            return
        if is_exception(text) or (len(self.rules) > self._first and _INSTEAD.match(text)):
            self._extend(text.rstrip(":"))
            return
        if _NAMES.fullmatch(text) and (context.ban or context.role == "bad"):
            self._bullet(text, node, context)
            return
        inner, words = context.without_level(), 0
        starts = list(accumulate(len(line.split()) for line in node.text.split("\n")))
        for passage, level in self._judged(text, inner):
            first, words = words, words + len(passage.split())
            lines = (min(node.line + bisect_right(starts, n), node.end) for n in (first, words - 1))
            if level and not _UNFINISHED.match(passage):
                self._add(level, without_pointer(passage), inner, *lines)

    def _judged(self, paragraph: str, context: Context) -> Iterator[tuple[str, Level | None]]:
        """Related passages as one rule, or one by one if together they read as none."""
        for group in related_passages(paragraph):
            whole = " ".join(group)
            level = self._judge(without_pointer(whole), context, False)
            if level or len(group) == 1:
                yield whole, level
            else:
                for passage in group:
                    yield passage, self._judge(without_pointer(passage), context, False)

    def _introduced(self, lead_in: Node, below: Node, context: Context) -> None:
        text = self._text(lead_in)
        before, opening, after = split_at_lead_in(text)
        if before:
            self._paragraph(before, lead_in, context)
        first = len(self.rules)
        self._parent(opening, lead_in, [below], context)
        if after and len(self.rules) == first + 1:
            self._extend(after)
        elif after:
            self._paragraph(after, lead_in, context)

    def _list(self, items: Node, context: Context) -> None:
        openings = [item.children[0] for item in items.children if item.children]
        texts = [self._text(each) for each in openings if each.kind == "paragraph"]
        context = list_context(texts, items.ordered, context)
        first = len(self.rules)
        for item in items.children:
            if item.children and item.children[0].kind == "paragraph":
                self._item(item, context, has_rule_above=len(self.rules) > first)
            else:
                self._blocks(item.children, context)

    def _item(self, item: Node, context: Context, *, has_rule_above: bool) -> None:
        first, *rest = item.children
        if self._add_spelt_out(first, rest, context):
            return
        text = _completed(self._text(first), rest[0] if rest else None)
        if is_exception(text) or (has_rule_above and self._limits_last_rule(text)):
            self._extend(joined(text, [self._text(each) for each in paragraphs_in(rest)]))
        elif is_good(first.text) is not None and (
            is_example(text)
            or text.startswith("`")
            or (text.startswith("Avoid: `") and self._has_rule_to_illustrate())
        ):
            self._inline_example(item, text, context)
        elif any(block.kind in ("list", "table") for block in rest) or (rest and _is_label(first)):
            self._parent(text, first, rest, context)
        else:
            outer, self._first = self._first, len(self.rules)
            self._bullet(text, first, context)
            inner = context.under_label(text) if rest else context
            for position, block in enumerate(rest, 1):
                if block.kind == "code":
                    self._code(item.children[position - 1 : position + 1])
                else:
                    self._blocks([block], inner)
            self._first = outer

    def _inline_example(self, item: Node, text: str, context: Context) -> None:
        """Bad code that illustrates none of the rules above it is a ban of its own."""
        examples = list(labelled_examples(item.children))
        self._attach(examples)
        taken = {each for rule in self.rules[self._first :] for each in rule.examples}
        bad = _BAD_CODE.match(text)
        if bad and examples and taken.isdisjoint(examples) and context.role != "given up":
            words = f"Avoid: {text[bad.end() :]}"
            self._add("SHOULD_NOT", words, context.without_level(), item.line, item.children[0].end)

    def _has_rule_to_illustrate(self) -> bool:
        """Crossed-out code is an example of the rule above it, or else a rule itself."""
        return len(self.rules) > self._first and not self.rules[-1].own_words.startswith("Avoid: `")

    def _limits_last_rule(self, text: str) -> bool:
        """`Tests may use it` after a ban is that ban's exception, if it is about the same thing."""
        last = self.rules[-1]
        shared = set(_CODE_NAME.findall(text)) & set(_CODE_NAME.findall(last.own_words))
        permits = is_permission(text) or relaxes_ban(text, last.own_words)
        return permits and last.level != "MAY" and bool(shared or refers_back(text))

    def _bullet(self, text: str, node: Node, context: Context) -> None:
        statements, inner = statements_in(text), context.without_level()
        if listed := as_listed(text, context):
            # A ban keeps its force in a list of advice.
            is_advice = listed[0] == level_of(statements[0]) == "SHOULD"
            words, *statements = statements if is_advice else [listed[1]]
            self._add(listed[0], without_pointer(words), listed[2], node.line, node.end)
        for statement in map(without_pointer, statements):
            if level := self._judge(statement, inner, True):
                self._add(level, statement, inner, node.line, node.end)

    def _parent(self, text: str, node: Node, below: Sequence[Node], context: Context) -> None:
        """A lead-in or a bullet, with what is listed under it."""
        bare, inner = text.rstrip(":"), context.under_label(text)
        parts = [self._text(each) for each in _listed_paragraphs(below)]
        if is_exception(text):
            self._extend(joined(bare, parts))
            return
        if inner.role == "ignored" or (is_example(text) and inner.role != "bad"):
            self._attach(list(labelled_examples(below, is_good(text))))
            return
        gives_level = inner.level and list_level(bare)
        level = None if gives_level or _is_label(node) else self._lead_level(bare, context)
        if not level:
            if not (gives_level or text.endswith(":")) and restricts(text):
                self._bullet(text, node, context)
            self._blocks(below, inner)
            return
        _, opening, own = as_listed(bare, context) or (level, bare, context.without_level())
        whole = joined(opening, parts)
        outer, self._first = self._first, len(self.rules)
        if parts and len(whole) <= MAX_ENUMERATION and completes(bare, parts):
            self._add(level, whole, own, node.line, below[-1].end)
            self._attach(list(labelled_examples(below)))
        else:
            needs_list = DANGLING.search(masked(bare)) or " these " in masked(bare)
            first = len(self.rules)
            if stands_alone(bare) and not needs_list:
                self._bullet(bare, node, context)
            details = len(self.rules)
            self._blocks(below, under_rule(inner, text, level, parts))
            self._carry(range(first, details), below, is_introduced=True)
            if only_groups(text, is_bold=bool(_BOLD.fullmatch(node.text))) and any(
                bare in each.statement and each.binding for each in self.rules[details:]
            ):
                del self.rules[first:details]
        self._first = outer

    def _carry(self, own: range, below: Sequence[Node], *, is_introduced: bool) -> None:
        """The last of the `own` rules takes in a list or a table that it needs.

        It needs one that it points at, and one that explains it and holds no rules.
        """
        entries = [each for each in self._entries(below) if "~~" not in each] if own else []
        if not entries:
            return
        rule = self.rules[own[-1]]
        # Names that follow a ban would read as banned, though they may be its remedies.
        is_open = own.stop == len(self.rules) and not states_ban(rule.own_words)
        is_related = is_introduced or explains(entries, rule.own_words)
        if (is_open and is_related) or points_ahead(rule.own_words):
            whole = joined(rule.statement, entries)
            if len(whole) <= MAX_ENUMERATION:
                self.rules[own[-1]] = rule._replace(statement=whole)

    def _entries(self, blocks: Sequence[Node]) -> Iterator[str]:
        for block in blocks:
            if block.kind == "table":
                rows = ([self._text(cell) for cell in row.children] for row in block.children)
                yield from (f"({' | '.join(cells)})" for cells in rows)
            elif block.kind == "list":
                yield from map(self._text, paragraphs_in([block]))

    def _lead_level(self, text: str, context: Context) -> Level | None:
        if listed := as_listed(text, context):
            return listed[0]
        if not (is_instruction(text) or context.role == "rules") or re.search(
            r"(?i)follow these", text
        ):
            return None
        return self._judge(f"{text}: X", context.without_level(), False)

    def _table(self, table: Node, context: Context) -> None:
        from actual_rules.extraction.prose.tables import row_rules  # Few sources need it.

        names = [plain(cell.text) for cell in table.children[0].children]
        for row in table.children[1:]:
            cells = [plain(cell.text, self._link) for cell in row.children]
            for level, statement in row_rules(names, cells, context):
                self._add(level, statement, context, row.line, row.line)

    def _code(self, blocks: Sequence[Node]) -> None:
        """A code block, after the block above it if there is one."""
        above = blocks[0]
        last = self.rules[-1] if len(self.rules) > self._first else None
        is_introduced = last and above.kind == "paragraph" and last.last_line >= above.line
        examples = list(labelled_examples(blocks[above.kind != "paragraph" :]))
        if last and is_introduced:
            leads_in = above.text.rstrip("*").endswith(":") or len(sentences(above.text)) == 1
            shows_how = leads_in and not states_ban(last.own_words)
            examples = examples or list(labelled_examples(blocks[1:], True if shows_how else None))
            self._attach(examples, len(self.rules) - 1)
        else:
            self._attach(examples)

    def _heading_rule(self, section: Section, context: Context) -> None:
        """`### Never edit generated files` is a rule when no text below it says the same."""
        name = context.headings[-1] if section.headings else ""
        below = [rule.level.endswith("NOT") for rule in self.rules[self._first :]]
        has_only_remedies = not any(below) and (level_of(name) or "").endswith("NOT")
        if (below and not has_only_remedies) or not section.blocks or context.level:
            return
        if level := self._judge(name, context, False) if is_whole_rule(name) else None:
            first = section.blocks[0]
            explains = first.kind == "paragraph" and not below
            reason = sentences(self._text(first))[:1] if explains else ()
            ended = [each for each in reason if each.endswith(".")]
            heading, own = section.headings[-1], context._replace(subject="")
            self._add(level, ". ".join([name, *ended]), own, heading.line, heading.end)
            self._attach(list(labelled_examples(section.blocks)), len(self.rules) - 1)

    def _bans_in_code(self, section: Section, context: Context) -> None:
        if not any(map(RETIRED.search, context.headings)):
            subject = context.subject if context.role != "ignored" else ""
            own = Context(
                context.title, headings=context.headings, subject=subject or context.title
            )
            for block in walk(section.blocks):
                for line, level, words, example in bans_in_comments(block):
                    self._add(level, words, own, line, line)
                    self._attach([example], len(self.rules) - 1)

    def _contrast(self, section: Section, context: Context, outer: Context) -> None:
        """Good code against bad is a rule of its own if no rule has taken it as its examples."""
        verdict = is_good(plain(section.headings[-1].text)) if section.headings else None
        code = [block for block in section.blocks if block.kind == "code"]
        examples = list(labelled_examples(section.blocks, verdict)) if code else []
        if verdict is None:
            self._sample = ([], [])
        else:  # `### Good` and `### Bad` are the halves of one sample, about the heading above.
            code, examples = self._sample = (self._sample[0] + code, self._sample[1] + examples)
            context = outer
        heading = context.headings[-1] if context.headings else ""
        if context.level or context.role in ("bad", "mistakes"):  # The heading names the fault.
            heading, context = "", context._replace(subject="", labels=())
        taken = {each for rule in self.rules[self._first :] for each in rule.examples}
        words = contrast_in(examples, heading) if taken.isdisjoint(examples) else None
        is_open = context.role not in ("steps", "given up", "ignored")
        if words and is_open and all(each.own_words != words for each in self.rules[self._first :]):
            self._add("SHOULD", words, context.without_level(), code[0].line, code[-1].end)
            self._attach(examples, len(self.rules) - 1)

    def _add_spelt_out(self, node: Node, below: Sequence[Node], context: Context) -> bool:
        """A rule that is written as in a rule document: `**R-1** MUST: ...` or `MUST_NOT: ...`."""
        found = _SPELT_OUT.fullmatch(one_line(node.text))
        leveled = split_level(found["rest"]) if found else None
        if not (
            found and leveled and leveled[1] and (found["id"] or _KEYWORD.match(found["rest"]))
        ):
            return False
        level, words = leveled[0], plain(leveled[1], self._link)
        statement = joined(words, [self._text(each) for each in paragraphs_in(below)])
        own = context._replace(subject="", labels=())
        self._add(level, statement, own, node.line, (below[-1] if below else node).end)
        self.rules[-1] = self.rules[-1]._replace(
            id=found["id"] or "", is_sentence=states_ban(words)
        )
        self.spelt_out.append(self.rules[-1])
        return True

    def _add(self, level: Level, words: str, context: Context, line: int, last_line: int) -> None:
        words = without_keyword(words)
        prefix = context.prefix_for(words, level)
        above = (context.title, *context.headings)
        self.rules.append(
            Rule(
                "",
                level,
                prefix + words,
                line,
                about_of(prefix + words),
                languages_of_rule(words, (*above, *context.labels)),
                tuple(filter(None, above)),
                context_length=len(prefix),
                last_line=last_line,
                is_sentence=True,
            )
        )

    def _extend(self, exception: str, first: int | None = None) -> None:
        """Adds an exception to the last rule, or to all from `first`."""
        for position in range(len(self.rules) - 1 if first is None else first, len(self.rules)):
            rule = self.rules[position] if position >= 0 else None
            if rule and len(rule.statement) + len(exception) <= 2 * MAX_ENUMERATION:
                statement = f"{rule.statement.rstrip('.')}. {exception}"
                self.rules[position] = rule._replace(statement=statement)

    def _attach(self, examples: Sequence[Example], first: int | None = None) -> None:
        """Examples go to the only rule above them, or else to those that name something in them."""
        first = self._first if first is None else first
        code = "\n".join(example.code for example in examples)
        positions = range(first, len(self.rules))[-MAX_RULES_SEARCHED:] if examples else range(0)
        for position in positions:
            rule = self.rules[position]
            if len(positions) == 1 or any(
                name in code for name in _CODE_NAME.findall(rule.own_words)
            ):
                kept = tuple(dict.fromkeys([*rule.examples, *examples]))[:MAX_EXAMPLES]
                self.rules[position] = rule._replace(examples=kept)


def _retires_section(block: Node) -> bool:
    note = block.children[0] if block.kind == "quote" and block.children else block
    found = RETIRES_SECTION.match(plain(note.text[:200])) if note.kind == "paragraph" else None
    return (
        found is not None
        and re.search(r"(?i)rule|section|guid|convention|everything", found[0]) is not None
    )


def _listed_paragraphs(blocks: Sequence[Node]) -> list[Node]:
    return list(paragraphs_in([block for block in blocks if block.kind != "table"]))


def _leads_in(paragraph: Node, after: Node) -> bool:
    if after.kind not in ("list", "table"):
        return False
    text = plain(paragraph.text)
    if text.endswith(":") or _is_label(paragraph) or list_level(text) is not None:
        return True
    return after.kind == "list" and any(map(orders_list, sentences(text)))


def _is_label(paragraph: Node) -> bool:
    """A few words in bold, which serve as a heading."""
    bold = _BOLD.fullmatch(paragraph.text)
    return bold is not None and len(bold[1].split()) < 6 and not level_of(bold[1])


def _completed(text: str, after: Node | None) -> str:
    """`Run:` takes in the one short line of code that follows it."""
    code = after.text.strip() if after and after.kind == "code" and text.endswith(":") else ""
    fits = code and len(code) <= MAX_INLINED and not {"\n", "`"} & set(code)
    return f"{text} `{code}`" if fits else text
