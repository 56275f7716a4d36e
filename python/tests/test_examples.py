import re
import runpy
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"


def test_the_docs_quote_the_examples():
    quoted = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S)
    assert sorted(quoted) == sorted(file.read_text() for file in EXAMPLES.glob("*.py"))


def test_solve_file_draws_its_path(tmp_path, monkeypatch, capsys):
    shutil.copytree(EXAMPLES / "mazes", tmp_path / "mazes")
    monkeypatch.chdir(tmp_path)
    runpy.run_path(EXAMPLES / "solve_file.py")
    assert re.fullmatch(r"\d+ steps\n", capsys.readouterr().out)
    assert (tmp_path / "solved.png").read_bytes().startswith(b"\x89PNG")


def test_route_array_finds_a_way_and_then_none(capsys):
    runpy.run_path(EXAMPLES / "route_array.py")
    printed = capsys.readouterr().out
    assert "[4 4]" in printed
    assert printed.endswith("[0 8]]\nNone\n")
