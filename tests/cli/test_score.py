import pytest


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        (["golf", "A 2 K 10 5 K", "-4", "−2", "+7"], ["14\t14", "-4\t-4", "-2\t-2", "7\t7"]),
        (["husarengolf", "9", "14", "30"], ["9\t0", "14\t5", "30\t21"]),
        (["golf", "3", "--closer", "1", "-4"], ["3\t3", "-4\t-4"]),
        (["skyjo", "-2,5,5", "-1+3", "--closer", "0"], ["8\t16", "2\t2"]),
    ],
)
def test_a_line_per_hand(golfscore, arguments, lines):
    result = golfscore("score", *arguments)
    assert (result.returncode, result.stdout.splitlines(), result.stderr) == (0, lines, "")


def test_needs_neither_django_nor_a_data_folder(golfscore, tmp_path):
    result = golfscore("score", "golf", "12", PYTHONPROFILEIMPORTTIME="1")
    assert "scorer.rules" in result.stderr
    assert "django" not in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("words", ["--version", "--help", "serve --help", "import --help"])
def test_asking_about_the_program_creates_nothing(golfscore, tmp_path, words):
    result = golfscore(*words.split())
    assert (result.returncode, "golfscore" in result.stdout) == (0, True)
    assert list(tmp_path.iterdir()) == []


def test_a_fifth_king_is_scored_with_a_warning(golfscore):
    result = golfscore("score", "golf", "KKKKK5", "3")
    assert (result.returncode, result.stdout) == (0, "5\t5\n3\t3\n")
    assert "warning" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score", "golf"], "HAND"),
        (["score", "bridge", "3"], "bridge"),
        (["score", "golf", "3", ""], "Seat 1"),
        (["score", "golf", "A 2\n3"], "6 cards"),
        (["score", "golf", "3", "--rule", "jokers"], "NAME=VALUE"),
        (["score", "golf", "3", "--rule", "mulligan=on"], "mulligan"),
        (["score", "golf", "3", "--closer", "1"], "seat"),
        (["scroe"], "score"),
    ],
)
def test_bad_input_is_named(refusal, arguments, cause):
    assert cause in refusal(*arguments)
