"""The resolver's questions about the training texts, with their right answers.

The answers are in names/, whose README gives the formats.
"""

import csv
import random
import re
import unicodedata
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import corpora
import passages
import programs
from choosing import Example
from speakers import HELD_OUT

LABELS = Path(__file__).parent / "names"
NO_PERSON = "-"
OF_NOVELS = ("novels", "excerpts", "relatives", "siblings")
CHARACTERS_OF_ORIGINAL = 280_000
ORIGINALS_HELD_OUT_ONE_IN = 4
TITLES = (
    "mr|mrs|ms|miss|dr|sens?|senator|reps?|representative|gov|governor|president|elect|vice|gen|general|judge|justice|"
    "secretary|speaker|leader|chair(wo)?man|mayor|attorney|director|chief|minister|prime|rev|pope|lady|col|lt|sgt|adm|"
    "ambassador|congress(wo)?man|king|prince|queen|chancellor|counsel|professor|officer|sheriff|deputy|commissioner|sir|ex"
)

Who = str | None  # None where there is no label.
Row = list[Any]  # An appearance, as connote-names gives it.


@dataclass
class Text:
    id: str
    source: str
    found: dict[str, Any]
    held_out: bool = False
    people: dict[str, str] = field(default_factory=dict)  # By the key of a name.
    who: list[Who] = field(default_factory=list)  # For each use.
    content: str = ""


def key_of(name: str) -> str:
    return " ".join(
        re.findall(r"[^\W_]+", unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode())
    )


def words_of(name: str) -> list[str]:
    return re.sub(rf"^(({TITLES}) )+", "", key_of(name)).split() or [name]


def is_full(name: str) -> bool:
    return len([word for word in words_of(name) if word != "jr"]) > 1


def read_people(lines: Sequence[str]) -> dict[str, str]:
    return {key_of(name): line.split("|")[0] for line in lines for name in line.split("|")}


def sections(file: str) -> dict[str, list[str]]:
    blocks = (LABELS / file).read_text(encoding="utf-8").split("# ")[1:]
    return {block.split("\n")[0]: block.strip().split("\n")[1:] for block in blocks}


def is_held_out(novel: str) -> bool:
    return zlib.crc32(novel.encode()) % ORIGINALS_HELD_OUT_ONE_IN == 0 if novel[0].isdigit() else novel in HELD_OUT


def novels(command: list[Path], data: Path, originals: Path) -> list[Text]:
    def content(name: str) -> str:
        if name[0].isdigit():
            return (originals / f"{name}.txt").read_text(encoding="utf-8")[:CHARACTERS_OF_ORIGINAL]
        return (data / "pdnc-train/data" / name / "novel_text.txt").read_text(encoding="utf-8")

    labels, texts = sections("novels.txt"), []
    for name, found in zip(labels, programs.answers(command, map(content, labels)), strict=True):
        people = read_people(labels[name])
        who = [people.get(key_of(use[1])) for use in found["uses"]]
        who = [None if one == NO_PERSON else one for one in who]
        texts.append(Text(name, "novels", found, is_held_out(name), people, who, content(name)))
    return texts


def written(command: list[Path]) -> list[Text]:
    mark = re.compile(r"\[([^]|]+)\|(\w+)]")
    lines, texts = (LABELS / "written.txt").read_text(encoding="utf-8").splitlines(), []
    for line, found in zip(lines, programs.answers(command, (mark.sub(r"\1", line) for line in lines)), strict=True):
        marks = [(len(mark.sub(r"\1", line[: one.start()])), len(one[1]), one[2]) for one in mark.finditer(line)]
        who = [next((w for at, size, w in marks if at <= use[0] < at + size), None) for use in found["uses"]]
        texts.append(Text(line, "written", found, who=who))
    return texts


def label_articles(texts: list[Text]) -> None:
    """A full name is its own label. So is a surname's, where only its commonest bearer could be meant."""
    spellings = {" ".join(words_of(name)): who for name, who in read_people(sections("news.txt")["spellings"]).items()}

    def person(name: str) -> str:
        words = words_of(name)
        plain = " ".join(words if "jr" in words else [words[0], words[-1]] if is_full(name) else words)
        return " ".join(words_of(spellings.get(" ".join(words), spellings.get(plain, plain))))

    def bearers(text: Text) -> set[tuple[str, str]]:
        return {
            (words_of(use[1].replace("Jr", ""))[-1], person(use[1])) for use in text.found["uses"] if is_full(use[1])
        }

    fame = Counter(bearer for text in texts for bearer in bearers(text))
    commonest = {surname: who for (surname, who), _ in reversed(fame.most_common())}
    labelled: dict[str, dict[int, tuple[str, bool]]] = defaultdict(dict)
    with (LABELS / "mentions.csv").open(encoding="utf-8", newline="") as source:
        for row in csv.DictReader(source):
            labelled[row["id"]][int(row["offset"])] = person(row["who"]), row["throughout"] == "yes"
    for text in texts:
        own, uses, named = labelled[text.id], text.found["uses"], bearers(text)
        throughout = {name: own[offset][0] for offset, name, *_ in uses if offset in own and own[offset][1]}
        for offset, name, *_ in uses:
            surname = words_of(name)[-1]
            is_plain = [who for word, who in named if word == surname] == [commonest.get(surname)]
            usual = person(name) if is_full(name) else commonest[surname] if is_plain else None
            text.who.append(own[offset][0] if offset in own else throughout.get(name, usual))


def articles(command: list[Path], shared: Path) -> list[Text]:
    rows = passages.json_lines(shared / "portrayal/polnear-train.jsonl.gz")
    contents = {f"polnear:{at}": row["text"] for at, row in enumerate(rows)}
    contents |= {f"wikinews:{at}": text for at, text in enumerate(corpora.wikinews_articles(shared))}
    answers = enumerate(zip(contents, programs.answers(command, contents.values()), strict=True))
    texts = [Text(name, "news", found, at % 6 == 0) for at, (name, found) in answers]
    label_articles(texts)
    return texts


def usual(who: Sequence[Who], uses: list[int]) -> Who:
    counts = Counter(who[use] for use in uses if who[use])
    return counts.most_common(1)[0][0] if counts else None


def answered(questions: list[dict[str, Any]], who: Sequence[Who], source: str) -> Iterator[tuple[list[int], Example]]:
    """A name counts for more the more it is used, though not in proportion."""
    for question in questions:
        own, others = usual(who, question["uses"]), [usual(who, uses) for uses in question["candidates"]]
        right = [other == own for other in others]
        if own and (any(right) or (question["may_be_new"] and any(others))):
            weight = len(question["uses"]) ** 0.5
            # A rare full name in a novel has no label, and may well be the answer.
            known = [at for at, other in enumerate(others) if other or any(right) or source not in OF_NOVELS]
            evidence, right = [question["evidence"][at] for at in known], [right[at] for at in known]
            yield question["uses"], Example(source, evidence, right, question["may_be_new"], weight)


def of_documents(texts: list[Text]) -> list[Example]:
    examples = []
    for text in texts:
        weight = {"novels": 1.5, "news": 1, "written": 20}[text.source]
        for kind, source, share in (("questions", text.source, weight), ("excerpts", "excerpts", 0.12)):
            for _, example in answered(text.found[kind], text.who, source):
                example.weight, example.held_out = example.weight * share, text.held_out
                examples.append(example)
    return examples


def corpus_of(texts: Sequence[Text]) -> list[tuple[Row, Who, bool]]:
    rows = []
    for text in texts:
        uses_of = defaultdict(list)
        for at, use in enumerate(text.found["uses"]):
            uses_of[use[3]].append(at)
        for at, appearance in enumerate(text.found["appearances"]):
            if appearance[1]:
                rows.append(([*appearance, text.id, ""], usual(text.who, uses_of[at]), text.held_out))
    return rows


def appearance(name: str, document: int, work: str = "", **more: Any) -> Row:
    values = {"type": 0, "plural": False, "she": 0, "he": 0, "mentions": 1, "certainty": 0, "taken_for": ""} | more
    return [name, True, *values.values(), str(document), work]


def series_of(novel: Text, parts: int) -> list[tuple[Row, Who, bool]]:
    """Each part of a novel is a document, which knows a character by the name that it uses most."""
    names: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    for at, (use, who) in enumerate(zip(novel.found["uses"], novel.who, strict=True)):
        if who:
            names[at * parts // len(novel.who), who][use[1]] += 1
    return [
        (
            appearance(max(own, key=lambda n: (is_full(n), own[n])), part, novel.id, mentions=own.total()),
            who,
            novel.held_out,
        )
        for (part, who), own in names.items()
    ]


def written_corpus(lines: Sequence[str], rng: random.Random) -> list[tuple[Row, Who, bool]]:
    """One of names/corpora.txt, at some scale, and with more or less of its institutions and pronouns."""
    rows: list[tuple[Row, Who, bool]] = []
    scale, document = rng.choice([0.5, 1, 1, 2]), 0
    few = rng.random() < 0.4  # Each short name is then used once.
    topical, pronoun_counts = rng.choice([0, 0.4, 0.9]), rng.choice([[0], [0, 0, 1, 3], [0, 2]])
    for count, *names in (line.split("; ") for line in lines):
        is_once = few and not is_full(names[0].split("=")[0])
        for _ in range(1 if is_once else max(1, round(int(count) * scale * rng.uniform(0.7, 1.4)))):
            document += 1
            for name, who, times, leader in (re.findall(r"([^=]+)=?(\w*)\*?(\d*)>?(.*)", one)[0] for one in names):
                pronouns = {{"f": "she", "m": "he"}[who[0]]: rng.choice(pronoun_counts)} if who else {"type": 1}
                link = {"certainty": rng.uniform(0.7, 1), "taken_for": leader} if leader else {}
                if who or rng.random() < topical:
                    row = appearance(
                        name, document, "", mentions=int(times or rng.choice([1, 1, 2, 6])), **pronouns, **link
                    )
                    rows.append((row, who or None, False))
    return rows


def of_corpora(command: list[Path], novels: list[Text], news: list[Text]) -> list[Example]:
    """A corpus may be of any size, so the news is asked about whole and in parts."""
    rng = random.Random(0)
    casts = [("news", 1.0, corpus_of(news))]
    casts += [("news in parts", 0.3, corpus_of(news[at::parts])) for parts in (8, 150) for at in range(parts)]
    casts += [("series", 0.1, series_of(novel, parts)) for novel in novels for parts in (4, 30)]
    casts += [("written", 0.4, written_corpus(lines, rng)) for lines in [*sections("corpora.txt").values()] * 15]
    # Earlier studies do not store a surname apart from its full name.
    casts += [
        (source, weight / 2, [row for row in rows if row[0][7] <= 0.5])
        for source, weight, rows in casts
        if source != "series"
    ]
    examples = []
    answers = programs.answers(command, ([row for row, _, _ in rows] for _, _, rows in casts))
    for (source, weight, rows), found in zip(casts, answers, strict=True):
        own = list(answered(found["questions"], [who for _, who, _ in rows], source))
        # A famous surname would otherwise be most of the questions.
        alike = Counter((rows[uses[0]][0][0], rows[uses[0]][1]) for uses, _ in own)
        for uses, example in own:
            row, who, example.held_out = rows[uses[0]]
            example.weight *= weight / alike[row[0], who] ** 0.5
            examples.append(example)
    return examples
