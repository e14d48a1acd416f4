"""The texts that the scorer of boilerplate learns from: real articles, into which invented outlets set their own."""

import csv
import gzip
import json
import random
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

EXAMPLES = Path(__file__).parent / "boilerplate_examples"
# As BoilerplateReason in src/read/boilerplate/reason.h.
REASONS = ["credit", "byline", "appeal", "link", "furniture", "repeated"]
FOLDS = 4
OUTLETS = 330  # In each fold.
LISTS = 3000
OUTLET_SIZES = [1] * 24 + [3, 5, 8, 14, 40]
# These are also among the articles that accuracy is measured on.
MEASURED = {"nyt_2016-04-26_sanders-and-allies-aim-to-shape-", "politico_2015-11-24_clinton-s-iowa-dilemma"}

Paragraph = tuple[str, str]  # Its text, and its reason or `own`.


@dataclass
class Text:
    outlet: str
    fold: int
    is_real: bool = False
    is_list: bool = False  # Of passages alone, which teach wording and nothing about articles.
    text: str = ""
    spans: list[tuple[int, int, int]] = field(default_factory=list)  # Start, end and reason.

    def add(self, paragraphs: list[Paragraph], joint: str) -> "Text":
        for words, reason in paragraphs:
            if reason != "own":
                self.spans.append((len(self.text), len(self.text) + len(words), REASONS.index(reason)))
            self.text += words + joint
        return self


@dataclass
class Article:
    id: str
    title: str
    paragraphs: list[Paragraph]

    def __post_init__(self) -> None:
        self.fold = zlib.crc32(self.id.encode()) % FOLDS
        own = " ".join(text for text, reason in self.paragraphs if reason == "own")
        self.sentences = re.findall(r"(?<=[a-z][.?] )[A-Z][^.?!\"“”]{25,220}[a-z]{3}\.", own) or [f"{self.title}."]
        self.names = re.findall(r"(?<=[a-z] )[A-Z][a-z]+ [A-Z][a-z]+\b(?! [A-Z])", own) or ["Ann Lee"]


def articles(shared: Path) -> list[Article]:
    """PolNeAR's and Wikinews's, each with its title as the first paragraph."""
    with gzip.open(shared / "portrayal/polnear-train.jsonl.gz") as lines:
        texts = {row["id"]: row["text"] for row in map(json.loads, lines)}
    csv.field_size_limit(1 << 24)
    for path in sorted((shared / "news").glob("wikinews*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            texts |= {row["url"].split("/wiki/")[-1]: f"{row['title']}\n{row['text']}" for row in csv.DictReader(file)}
    labels = {
        row["id"]: row["paragraphs"] for row in map(json.loads, (EXAMPLES / "labels.jsonl").read_text().splitlines())
    }
    found = []
    for name in sorted(texts.keys() - MEASURED):
        parts = re.findall(r"\S(?:.*\S)?", texts[name])
        (title, _), *rest = [(line, labels.get(name, {}).get(str(at), "own")) for at, line in enumerate(parts)]
        found.append(Article(name, title.rstrip(".;"), [line for line in rest if not re.search("[<{]", line[0])]))
    return found


class Writer:
    """Fills in the passages of written.txt for an article."""

    def __init__(self, hosts: list[Article], rng: random.Random) -> None:
        self.hosts, self.rng = hosts, rng
        self.meanings: dict[str, str] = {}
        self.patterns: list[list[str]] = []
        for line in (EXAMPLES / "written.txt").read_text(encoding="utf-8").splitlines():
            if line.startswith("="):
                _, word, meaning = line.split(" ", 2)
                self.meanings[word] = meaning
            elif not line.startswith("#"):
                self.patterns.append(line.split(" ", 2))
        # Some patterns are one fold's alone, so that there is wording that the other folds do not teach.
        self.patterns = [row for at, row in enumerate(self.patterns) if at % 3 or at // 3 % FOLDS == hosts[0].fold]
        prose = " ".join(text for host in hosts for text, _ in host.paragraphs)
        self.names = sorted(set(re.findall(r"\bsaid ([A-Z][a-z]+ [A-Z][a-z]+),", prose)))
        self.places = sorted(set(re.findall(r"\bin ([A-Z][a-z]+), [A-Z]", prose)))
        self.questions = sorted(set(re.findall(r"\b(?:Wh|How|Will|Is|Can|Should)[^.?!\"“”]{8,70}\?", prose)))
        self.sentences = [sentence for host in hosts for sentence in host.sentences]

    def choose(self, pattern: str) -> str:
        while (chosen := re.sub(r"\{([^{}]*)\}", lambda m: self.rng.choice(m[1].split("|")), pattern)) != pattern:
            pattern = chosen
        return pattern

    def words(self, host: Article, least: int, most: int) -> str:
        """The opening of one of the article's sentences, without a small word at its end."""
        words = re.split("[,;.]", self.rng.choice(host.sentences))[0].split()[: self.rng.randint(least, most)]
        while len(words) > 1 and len(words[-1]) < 4:
            words.pop()
        return " ".join(words)

    def fillers(self, host: Article) -> dict[str, Callable[[], str]]:
        rng, pick = self.rng, self.rng.choice
        topic, echoed = self.words(pick(self.hosts), 2, 5), pick(self.hosts).title
        month = "{January|Feb.|March|April|May|June|July|Aug.|Sept.|Oct.|Nov|December}"
        return {
            "NAME": lambda: pick(self.names),
            "SURNAME": lambda: pick(self.names).split()[1],
            "SUBJECT": lambda: pick(host.names),
            "SPEAKER": lambda: pick(host.names[:3]).upper(),
            "HANDLE": lambda: pick(self.names).replace(" ", "").lower(),
            "SITE": lambda: "{The |}" + pick(self.places) + " {News|Times|Post|Daily|Herald|Review|Wire|Journal}",
            "PLACE": lambda: pick(self.places),
            "DATE": lambda: (
                f"{{{month} NUMBER, YEAR|{month} NUMBER, YEAR|NUMBER {month} YEAR|Monday, {month} NUMBER{{, YEAR|}}}}"
            ),
            "YEAR": lambda: str(rng.randrange(1990, 2026)),
            "NUMBER": lambda: str(rng.randrange(1, 29)),
            "NUMERAL": lambda: str(rng.randrange(1, 6)),
            "BAR": lambda: "¦",
            "HEADLINE": lambda: pick(self.hosts).title,
            "SHOUTED": lambda: pick(self.hosts).title.upper(),
            "RELEVANT": lambda: host.title,
            "TOPIC": lambda: topic,
            "ECHOED": lambda: echoed,
            "QUESTION": lambda: pick(self.questions),
            "OTHER": lambda: pick(self.sentences if rng.random() < 0.3 else host.sentences),
            "SHORT": lambda: self.words(host, 7, 18) + ".",
            "CLAUSE": lambda: self.words(host, 6, 14),
            "PHRASE": lambda: self.words(host, 2, 4),
            "TITLED": lambda: self.words(host, 2, 9).title(),
            "CAPITALS": lambda: self.words(host, 1, 4).upper(),
        }

    def fill(self, pattern: str, host: Article) -> list[str]:
        fillers = self.fillers(host)
        known = re.compile(
            f"(?<![A-Z])(?:{'|'.join(sorted([*self.meanings, *fillers], key=len, reverse=True))})(?![A-Z])"
        )
        text = re.sub("«(.*)»", lambda match: match[1] * self.rng.randint(2, 9), pattern)
        for _ in range(7):
            text = known.sub(lambda m: self.meanings.get(m[0]) or fillers[m[0]](), self.choose(text))
        text = re.sub(r" +(?=[ .,])", "", self.choose(text)).replace("¦", "|")
        return [part.strip() for part in text.split("¶") if part.strip()]

    def passages(self) -> list[Paragraph]:
        """A pattern is drawn more often the more ways it can be worded."""
        drawn = self.rng.choices(self.patterns, [4 + pattern.count("|") for _, _, pattern in self.patterns], k=4)
        host = self.rng.choice(self.hosts)
        return [(text, why) for why, _, pattern in drawn if why != "repeated" for text in self.fill(pattern, host)]

    def house_style(self) -> list[tuple[str, str, str, float]]:
        """What an outlet sets into its articles, and how often."""
        style = []
        for reason, place, pattern in self.rng.sample(self.patterns, self.rng.randint(3, 10)):
            fixed = self.choose(pattern).replace("STANDING", self.rng.choice(self.sentences))
            style.append((reason, place, fixed, self.rng.choice([0.2, 0.5, 0.9])))
        return style

    def publish(self, host: Article, style: list[tuple[str, str, str, float]], length: int) -> list[Paragraph]:
        rng, own = self.rng, host.paragraphs
        own = own if len(own) <= length else own[: length - 1] + own[-1:]
        # PolNeAR ends every line with a full stop, and pages lose some.
        own = [
            (text.removesuffix(".") if rng.random() < (0.5 if len(text) < 45 else 0.02) else text, why)
            for text, why in own
        ]
        parts = [(float(at), [paragraph]) for at, paragraph in enumerate(own)]
        if rng.random() < 0.2:
            parts.append((-2, [(host.title.upper() if rng.random() < 0.1 else host.title, "own")]))
        for reason, place, pattern, chance in style:
            for _ in range((rng.random() < chance) * (rng.choice([1, 1, 2, 3]) if place in ("any", "middle") else 1)):
                top, middle, end = -rng.random(), rng.uniform(0, max(len(own) - 1, 0.5)), len(own) + rng.random()
                places = {"top": [top], "middle": [middle], "end": [end], "any": [top, middle, middle, middle, end]}
                parts.append((rng.choice(places[place]), [(text, reason) for text in self.fill(pattern, host)]))
        return [paragraph for _, paragraphs in sorted(parts) for paragraph in paragraphs]


def news(hosts: list[Article]) -> Iterator[Text]:
    """A small outlet has no standing note, as nothing would show it to be one."""
    rng = random.Random(0)
    writers = [Writer([host for host in hosts if host.fold == fold], rng) for fold in range(FOLDS)]
    for number in range(FOLDS * OUTLETS):
        fold, size = number % FOLDS, rng.choice(OUTLET_SIZES)
        writer = writers[fold]
        style = [row for row in writer.house_style() if row[0] != "repeated" or size * row[3] > 4]
        joint = rng.choice(["\n\n"] * 6 + ["\n", " "])
        drawn = rng.sample(writer.hosts, size)
        # Stories on one subject share their background.
        background = (rng.choice(drawn[0].sentences), "own")
        for host in drawn:
            paragraphs = writer.publish(host, style, rng.choice([2, 5, 10, 15, 20, 30, 60]))
            if size > 3 and set(host.names) & set(drawn[0].names) and rng.random() < 0.4:
                paragraphs.insert(rng.randint(len(paragraphs) // 3, len(paragraphs) * 9 // 10), background)
            yield Text(f"outlet {number}", fold).add(paragraphs, joint)
    for number in range(LISTS):
        yield Text(f"list {number}", number % FOLDS, is_list=True).add(writers[number % FOLDS].passages(), "\n\n")
    for host in hosts:
        yield Text(f"real {host.id.split('_')[0]}", host.fold, is_real=True).add(host.paragraphs, "\n\n")


def treebank_text(path: Path) -> str:
    lines = re.findall(r"^# (newpar\b(?!_)|text = .*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return "".join("\n\n" if line == "newpar" else line.removeprefix("text = ") + " " for line in lines).strip()


def prose(data: Path) -> Iterator[Text]:
    """Fiction, reviews, answers, speeches and lives, none of which is boilerplate."""
    trained = set((data / "ud-ewt/file-lists/files.train").read_text().split())
    sources = [data / "ud-ewt/sources" / name for name in trained if name.startswith(("answers", "reviews"))]
    sources += [
        path for path in (data / "gum/train").glob("*.conllu") if re.search("bio|conv|court|speech|vlog", path.stem)
    ]
    texts = [(path.stem, treebank_text(path)) for path in sorted(sources)]
    for path in sorted((data / "pdnc-train/data").glob("*/novel_text.txt")):
        novel = path.read_text(encoding="utf-8")
        starts = [0, *(novel.find("\n\n", at) for at in range(5000, 60000, 5000))]
        texts += [(path.parent.name, novel[start:end]) for start, end in zip(starts, starts[1:], strict=False)]
    for at, (name, text) in enumerate(texts):
        yield Text(f"prose {at}", zlib.crc32(name.encode()) % FOLDS, text=text)
