import doctest
from pathlib import Path

from scorer import rules

PAGE = Path(__file__).parents[2] / "docs" / "library.md"


def test_the_examples_run_as_printed():
    text = PAGE.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, PAGE.name, str(PAGE), 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted
    assert not result.failed


def test_every_public_name_is_described():
    text = PAGE.read_text(encoding="utf-8")
    assert [name for name in rules.__all__ if f"`{name}" not in text] == []
