"""Times connote beside Stanford CoreNLP and spaCy's en_core_web_trf, on a sample small enough for those.

    python benchmarks/heavy_peers.py build/release/bin/connote INPUT --corenlp FOLDER

FOLDER holds the jars of CoreNLP, its models and its dependencies. The Python needs spaCy and that model. CoreNLP runs
what Field et al. use: the parser, entities and coreference. The peers' time to load their models is left out, and
connote's is not.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

from timing import available_cores, count_words, read_texts, time_analyze, time_program

ANNOTATORS = "tokenize,pos,lemma,ner,depparse,coref"


def time_corenlp(texts: list[str], jars: Path, cores: int) -> float:
    def run(some: list[str]) -> float:
        with tempfile.TemporaryDirectory() as folder:
            files = [Path(folder, f"{number}.txt") for number in range(len(some))]
            for file, text in zip(files, some, strict=True):
                file.write_text(text, encoding="utf-8")
            listing = Path(folder, "list")
            listing.write_text("\n".join(map(str, files)))
            java = ["java", "-Xmx8g", "-cp", f"{jars}/*", "edu.stanford.nlp.pipeline.StanfordCoreNLP"]
            output = ["-outputFormat", "conll", "-outputDirectory", folder]
            work = ["-annotators", ANNOTATORS, "-threads", str(cores), "-fileList", str(listing)]
            return time_program(*java, *work, *output).seconds

    return run(texts) - run(["Ann thanked her."])


def time_transformer(texts: list[str]) -> float:
    import spacy

    nlp = spacy.load("en_core_web_trf")
    nlp("A first sentence warms the model up.")
    start = time.perf_counter()
    for _ in nlp.pipe(texts, batch_size=4):
        pass
    return time.perf_counter() - start


def time_connote(texts: list[str], program: Path, cores: int) -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as sample:
        sample.writelines(json.dumps({"text": text}) + "\n" for text in texts)
        sample.flush()
        return time_analyze(program, Path(sample.name), cores).seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("input", type=Path)
    parser.add_argument("--corenlp", type=Path, required=True)
    parser.add_argument("--documents", type=int, default=20, help="how many to take, evenly spaced")
    arguments = parser.parse_args()
    texts = read_texts(arguments.program, arguments.input)
    texts = texts[:: max(1, len(texts) // arguments.documents)][: arguments.documents]
    words, cores = count_words(texts), available_cores()
    print(f"{len(texts)} documents, {words:,} words split at white space, {cores} cores", flush=True)
    seconds = {
        "connote": time_connote(texts, arguments.program, cores),
        "CoreNLP": time_corenlp(texts, arguments.corenlp, cores),
        "en_core_web_trf": time_transformer(texts),
    }
    for name, taken in seconds.items():
        print(f"{name}: {words / taken:,.0f} words a second")


if __name__ == "__main__":
    main()
