"""Python has all that the command line has, with the same answers."""

import ast
import http.server
import inspect
import re
import subprocess
import sys
import threading
from pathlib import Path

import connote
import pandas
import pyarrow.parquet
import pytest
from nanobind.stubgen import StubGen


def commands_in_help(program, words=()):
    """Each command's words and help, as the program itself prints them."""
    text = program(*words, "--help").decode()
    members = re.findall(r"^  (\w[\w-]*) ", text.partition("SUBCOMMANDS:")[2].partition("Examples:")[0], re.M)
    if not members:
        yield words, text
    for member in members:
        if member != "completion":
            yield from commands_in_help(program, (*words, member))


def test_every_command_and_option_is_there_with_its_default(program):
    found = dict(commands_in_help(program))
    assert {("people",), ("frames", "train")} <= found.keys()
    for words, text in found.items():
        function = connote if hasattr(connote, words[0]) else connote.Study
        for word in words:
            function = getattr(function, word)
        parameters = inspect.signature(function).parameters
        options = re.findall(r"^ {2,10}(?:-\w, +)?--([\w-]+)(?:, --[\w-]+)*(?: \S+ \[(\S+)\])?", text, re.M)
        positional = re.findall(r"^  [A-Z]+\b", text.partition("POSITIONALS:")[2].partition("OPTIONS:")[0], re.M)
        assert len(parameters) == len(options) - 1 + len(positional), words
        for option, default in options:
            if option != "help":
                name = option.replace("-", "_")
                parameter = parameters.get(name) or parameters[name + "_"]
                assert f"{parameter.name}: " in function.__doc__
                if default:
                    assert parameter.default == type(parameter.default)(default), (words, option)


@pytest.mark.parametrize(
    ("command", "names", "options", "flags"),
    [
        ("people", [], {"sort": "power", "ascending": True}, "--sort power --ascending"),
        ("people", [], {"where": ["date>=2031-03", "gender=male"]}, "--where date>=2031-03 --where gender=male"),
        ("evidence", ["Whitlow"], {"dimension": ["power", "agency"], "top": 2}, "--dimension power,agency --top 2"),
        ("compare", ["female", "male"], {"group": "gender"}, "--group gender"),
        ("series", ["Whitlow"], {"by": "month", "method": "paper"}, "--by month --method paper"),
        ("network", [], {"kind": "actions", "nodes": True}, "--kind actions --nodes"),
        ("describe", [], {"words": 2}, "--words 2"),
        ("actions", [], {}, ""),
        ("people", ["Whitlow"], {"by": ["voice", "outlet"]}, "--by voice,outlet"),
        ("compare", ["Whitlow", "Okafor"], {"control": ["outlet", "year"]}, "--control outlet,year"),
        ("sources", [], {"by": "outlet"}, "--by outlet"),
        ("names", ["Whitlow"], {"table": "forms"}, "--table forms"),
        ("network", [], {"bechdel": True}, "--bechdel"),
        ("validate", [], {"size": 12, "seed": 3}, "--size 12 --seed 3"),
        ("export", ["events"], {"mentioning": "Okafor"}, "--mentioning Okafor"),
    ],
)
def test_a_question_gives_the_table_of_its_command(study, program, command, names, options, flags):
    program(command, study, *names, *flags.split(), "-o", "answer.parquet")
    answer = getattr(study, command)(*names, **options).to_arrow()
    assert answer.num_rows > 0
    assert answer.equals(pyarrow.parquet.read_table("answer.parquet"))


def test_glmm_takes_a_table_in_memory(study, program):
    counts = study.actions(table="counts", control="none", output="counts.parquet")
    formula = "count ~ gender + offset(log(exposure)) + (1|verb)"
    program("glmm", "counts.parquet", formula, "-o", "fit.parquet")
    for table in ("counts.parquet", counts, counts.to_pandas(), counts.to_polars(), counts.to_pylist()):
        assert connote.glmm(table, formula).to_arrow().equals(pyarrow.parquet.read_table("fit.parquet"))


def test_lexicons_and_texts_are_taken_from_memory(study, program):
    scores = connote.lexicon.score(["A good day.", "Not a good day."], lexicon={"good": 2, "bad": -3})
    assert scores["label"] == ["positive", "negative"]
    Path("words.csv").write_text("word,score\nbrave,2\nfraud,-3\n")
    program("lexicon", "score", study, "--lexicon", "words.csv", "--about", "Whitlow", "-o", "answer.parquet")
    answer = connote.lexicon.score(study, lexicon=pandas.read_csv("words.csv"), about="Whitlow")
    assert answer.to_arrow().equals(pyarrow.parquet.read_table("answer.parquet"))
    contrast = connote.words.contrast(["Cats purr and purr."], against=["Dogs bark and bark."], top=1)
    assert (contrast["word"], contrast["group"]) == (["purr", "bark"], ["texts", "against texts"])


def test_models_and_lexicons_are_made_from_memory(news):
    things = ["film", "book", "meal", "song", "trip", "play", "game", "talk"]
    labelled = [
        {"text": f"A {word} {thing}.", "label": label}
        for label, words in (("joy", ["lovely", "happy"]), ("anger", ["hateful", "vile"]))
        for word in words
        for thing in things
    ]
    connote.affect.train(labelled, output="mood.model")
    assert connote.affect.predict("mood.model", ["A lovely day.", "A vile day."])["label"] == ["joy", "anger"]
    assert "macro_f1" in connote.affect.evaluate(pandas.DataFrame(labelled), folds=2)["measure"]
    ratings = {"word": ["good", "bad"], "ann": [4, 1], "bo": [5, 2]}
    agreed = connote.lexicon.adjudicate(ratings)
    assert dict(zip(agreed["word"], agreed["score"], strict=True)) == {"good": 4.5, "bad": 1.5}
    induced = connote.lexicon.induce(pandas.read_csv(news), positive=["praised", "won"], negative=["lost", "fraud"])
    assert induced["word"].index("praised") < induced["word"].index("fraud")


def test_shards_make_one_study(study, news):
    parts = [connote.analyze(pandas.read_csv(news), output="study", shard=f"{part}/2") for part in (1, 2)]
    assert parts[0].people().to_pylist() == study.people().to_pylist()


def test_collect_takes_a_list_of_addresses(tmp_path):
    (tmp_path / "won.html").write_text("<html><body><article><p>" + "Maya Chen won the vote on Monday. " * 20)
    with http.server.HTTPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            pages = [f"http://127.0.0.1:{server.server_port}/{page}.html" for page in ("won", "gone")]
            failures = connote.collect(pages, output="pages", delay=0)
        finally:
            server.shutdown()
    assert failures["url"] == pages[1:]
    assert connote.extract(Path("pages"))["url"] == pages[:1]


def test_a_sheet_is_coded_in_pandas(study):
    sheet = study.validate(size=8).to_pandas().assign(role="agent", gender="female")
    assert study.validate(codes=sheet).to_pylist() == study.validate(codes=[sheet.to_dict("list")]).to_pylist()
    assert any("alpha" in str(row) for row in study.validate(codes=[sheet, sheet]))


def test_output_writes_a_file_with_the_guards_of_the_command(study, tmp_path):
    study.export("events", output="events.csv")
    assert len(pandas.read_csv("events.csv")) == len(study.export("events"))
    study.network(output="power.graphml")
    assert "<graphml" in (tmp_path / "power.graphml").read_text()
    with pytest.raises(connote.InputError, match="part of a study"):
        study.people(output=study.folder / "people.csv")
    with pytest.raises(connote.InputError, match="output="):
        study.people(format="csv")


def test_nothing_goes_to_standard_output(study, news, capfd):
    study.people()
    study.export("skipped")
    connote.extract(news)
    connote.analyze("Maya Chen won.")
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"role": "actor"}, connote.InputError, "role.*agent"),
        ({"where": "outlet=Nowhere"}, ValueError, "Nowhere"),
        ({"where": []}, ValueError, "where is an empty list"),
        ({"mentioning": ()}, ValueError, "mentioning is an empty list"),
        ({"output": "-"}, ValueError, "names a file"),
        ({"top": -1}, ValueError, "top cannot be negative"),
        ({"top": "5"}, TypeError, "top must be an int"),
        ({"ascending": "no"}, TypeError, "True or False"),
        ({"group": ["gender", "type"]}, TypeError, "group must be a str"),
        ({"where": {"outlet": "Vox"}}, TypeError, "where must be a str"),
        ({"order": "power"}, TypeError, "order"),
        ({"output": "/dev/full", "format": "csv"}, OSError, "Cannot write"),
    ],
)
def test_mistakes_raise_ordinary_exceptions(study, options, error, message):
    with pytest.raises(error, match=message):
        study.people(**options)


@pytest.mark.parametrize("word", ["--help", "-o", "--", "++", "series"])
def test_a_value_is_never_taken_for_an_option(study, word):
    with pytest.raises(connote.InputError, match=re.escape(word)):
        study.people(word)
    with pytest.raises(connote.InputError, match=re.escape(word)):
        study.people(mentioning=word)


def declarations(stub, prefix=""):
    """Each name of a stub, with a function's parameters and result."""
    for node in stub.body:
        if isinstance(node, ast.ClassDef):
            yield node.name
            yield from declarations(node, node.name + ".")
        elif isinstance(node, ast.FunctionDef):
            result = ast.unparse(node.returns).replace("typing_extensions.CapsuleType", "object")
            yield f"{prefix}{node.name}({[each.arg for each in node.args.args]}) -> {result}"


def test_the_stub_matches_the_module(root):
    found = StubGen(connote._core)
    found.put(connote._core)
    written = (root / "python/connote/_core.pyi").read_text()
    assert set(declarations(ast.parse(written))) == set(declarations(ast.parse(found.get()))) | {"InputError"}


def test_the_package_is_strictly_typed_and_catches_a_wrong_call(tmp_path):
    (tmp_path / "mypy.ini").write_text(
        "[mypy]\nstrict = True\nwarn_return_any = False\nno_site_packages = True\nignore_missing_imports = True\n"
        f"mypy_path = {Path(connote.__file__).parents[1]}\n"
    )
    (tmp_path / "use.py").write_text(
        "import connote\n"
        "study = connote.analyze(['Ann won.'], cast='work')\n"
        "rows: int = len(study.people('Ann', where=['gender=female'], top=5))\n"
        "study.people(role='actor')\n"
        "connote.frames.train(corpus='Ann won.', output=5)\n"
    )
    printed = subprocess.run([sys.executable, "-m", "mypy", "use.py"], capture_output=True, text=True).stdout
    assert re.findall(r"^(\S+): error", printed, re.M) == ["use.py:4", "use.py:5"], printed
