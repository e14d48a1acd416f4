"""The label inventories that the heads predict. src/model reads them in this order."""

from os.path import commonprefix

UNKNOWN = -1

WORD_CLASSES = [
    "ADJ",
    "ADP",
    "ADV",
    "AUX",
    "CCONJ",
    "DET",
    "INTJ",
    "NOUN",
    "NUM",
    "PART",
    "PRON",
    "PROPN",
    "PUNCT",
    "SCONJ",
    "SYM",
    "VERB",
    "X",
]
# The Penn tags that say more than the word class does. All others are "other".
FORMS = ["other", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD", "NNS", "NNPS", "PRP$"]
RELATIONS = [
    "root",
    "acl",
    "acl:relcl",
    "advcl",
    "advmod",
    "amod",
    "appos",
    "aux",
    "aux:pass",
    "case",
    "cc",
    "ccomp",
    "compound",
    "compound:prt",
    "conj",
    "cop",
    "csubj",
    "dep",
    "det",
    "discourse",
    "dislocated",
    "expl",
    "fixed",
    "flat",
    "goeswith",
    "iobj",
    "list",
    "mark",
    "nmod",
    "nmod:desc",
    "nmod:poss",
    "nsubj",
    "nsubj:outer",
    "nsubj:pass",
    "nummod",
    "obj",
    "obl",
    "obl:agent",
    "obl:unmarked",
    "orphan",
    "parataxis",
    "punct",
    "reparandum",
    "vocative",
    "xcomp",
]
NAME_TAGS = ["O", "B-PER", "I-PER", "B-ORG", "I-ORG", "B-LOC", "I-LOC"]
MENTION_TYPES = ["none", "person", "organization", "place"]
# A mention that takes part in coreference but has none of the types, such as a ship.
UNTYPED = len(MENTION_TYPES)
AGENT, PATIENT = 0, 1

VERB = WORD_CLASSES.index("VERB")

LemmaRule = tuple[int, str]


def fold(word: str) -> str:
    """The same as connote's `fold`."""
    return word.casefold().replace("’", "'").replace("ʼ", "'")


def letter_case(word: str) -> int:
    """The same as connote's `letter_case`: none, lower, capitalised or upper."""
    letters = [c.isupper() for c in word if c.isupper() or c.islower()]
    if not letters:
        return 0
    return 3 if len(letters) > 1 and all(letters) else 1 + letters[0]


def relation_index(relation: str) -> int:
    return RELATIONS.index(relation if relation in RELATIONS else relation.split(":")[0])


def lemma_rule(word: str, lemma: str) -> LemmaRule:
    """How many characters to drop from the end of a word, and what to add."""
    word, lemma = fold(word), fold(lemma)
    shared = len(commonprefix([word, lemma]))
    return len(word) - shared, lemma[shared:]


def apply_rule(word: str, rule: LemmaRule) -> str:
    word = fold(word)
    return word[: max(len(word) - rule[0], 0)] + rule[1]
