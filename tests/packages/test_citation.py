from installed import ROOT, run, user_tools


def test_the_citation_file_is_valid(tmp_path):
    run(user_tools() / "bin/python", "-m", "venv", tmp_path)
    run(tmp_path / "bin/pip", "install", "cffconvert==2.*")
    assert "are valid" in run(tmp_path / "bin/cffconvert", "--validate", cwd=ROOT)
