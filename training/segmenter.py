"""Splits raw text with connote's own segmenter, so that training sees the words that the program will."""

from collections.abc import Sequence
from pathlib import Path

import programs

from text import Text

Offsets = list[tuple[int, int]]


class Segmenter:
    def __init__(self, program: Path) -> None:
        self.program = program

    def with_offsets(self, source: str, strings: Sequence[str]) -> list[tuple[Text, Offsets]]:
        results = []
        for string, sentences in zip(strings, programs.answers([self.program], strings), strict=True):
            text = Text.of(source, [[string[start:end] for start, end in words] for words in sentences])
            results.append((text, [(start, end) for words in sentences for start, end in words]))
        return results

    def __call__(self, source: str, strings: Sequence[str]) -> list[Text]:
        return [text for text, _ in self.with_offsets(source, strings) if text.words]


def words_within(offsets: Offsets, start: int, end: int) -> tuple[int, int]:
    """The range of words that overlap some characters; empty if none does."""
    inside = [at for at, (first, last) in enumerate(offsets) if first < end and start < last]
    return (inside[0], inside[-1] + 1) if inside else (0, 0)
