"""Every edition says what the English says, and a change to the English is noticed."""

import json
import shutil
from pathlib import Path

import pytest

import lessons_lib as ll
from lessons_lib.cli import main
from lessons_lib.core.course import copy_course
from lessons_lib.core.editions import editions
from lessons_lib.core.language import languages, listing, set_language
from lessons_lib.coursework.exercises.kind import raw_of
from lessons_lib.coursework.exercises.marking import mark
from lessons_lib.coursework.exercises.sheet import read_sheet
from tools.translation import catalogues, rewriting
from tools.translation.edition import Edition

ROOT = Path(__file__).parents[2]
COURSE = ROOT / "notebooks"
OTHERS = sorted(path.name for path in (ROOT / "translations").iterdir())
each_edition = pytest.mark.parametrize("language", OTHERS)


def test_each_language_has_both_messages_and_lessons():
    assert languages() == list(editions(COURSE)) == ["en", *OTHERS]


@each_edition
def test_no_translation_is_missing_or_stale(language):
    edition = Edition(ROOT, language)
    faults = edition.faults() + [f"{path} is out of date" for path, _new in edition.outdated()]
    assert not faults, "\n".join(["Run: python3 start.py translate", *faults])


def test_a_changed_cell_and_a_changed_message_are_named(tmp_path):
    shutil.copytree(ROOT / "translations/zh-Hans", tmp_path / "translations/zh-Hans")
    (tmp_path / "notebooks").mkdir()
    text = (COURSE / "01-handshakes.ipynb").read_text("utf-8")
    (tmp_path / "notebooks/01-handshakes.ipynb").write_text(
        text.replace("## Draw a party", "## Draw a picnic"), "utf-8"
    )
    (tmp_path / "start.py").write_text('_("Undo")\n_("Undo it all")')
    message, cell = Edition(tmp_path, "zh-Hans").faults()
    assert "library.po: missing or stale: 'Undo it all'" in message
    assert "01-handshakes.po: missing or stale: '## Draw a picnic" in cell


def test_a_new_language_is_data_alone(tmp_path):
    (tmp_path / "translations/de").mkdir(parents=True)
    (tmp_path / "translations/de/edition.toml").write_text('name = "Deutsch"')
    (tmp_path / "start.py").write_text('_("{name} is odd.")')
    (tmp_path / "notebooks").mkdir()
    shutil.copy(COURSE / "play.ipynb", tmp_path / "notebooks")
    edition = Edition(tmp_path, "de")
    edition.update_catalogues()
    for part, english, german in [
        ("library", "{name} is odd.", "{Name} ist ungerade."),
        ("play", "The game", "Das Spiel"),
    ]:
        catalogue = edition.catalogue(part)
        next(message for message in catalogue if message.id == english).string = german
        catalogues.write(edition.sources / f"{part}.po", catalogue)
    assert "fields or links differ" in edition.faults()[0]
    made = {path.name: content for path, content in edition.outdated()}
    assert set(made) == {"de.mo", "edition.toml", "play.ipynb"}
    code = "".join("".join(cell["source"]) for cell in json.loads(made["play.ipynb"])["cells"])
    assert "# Das Spiel" in code
    assert 'language="de"' in code


def test_only_words_in_code_are_offered_for_translation():
    source = 'parts = ["spots"]\nlesson.keep("pad", f({"Sun 日": 1, "Star": "spots"}))  # Try it.'
    assert rewriting.code(source, lambda text, _context: text.upper()) == (
        'parts = ["spots"]\nlesson.keep("pad", f({"SUN 日": 1, "STAR": "SPOTS"}))  # TRY IT.'
    )


@each_edition
def test_progress_is_shared_and_a_chinese_keyboard_counts(language, tmp_path, monkeypatch):
    copy_course(tmp_path)
    monkeypatch.chdir(tmp_path / language)
    exercise = ll.lesson("01-handshakes", language).exercise("seven-edges")
    exercise.act("answer", value="十四")
    assert not exercise.view["message"].isascii()
    monkeypatch.chdir(tmp_path)
    assert ll.lesson("01-handshakes", "en").exercise("seven-edges").solved


@each_edition
def test_an_answer_saved_in_english_is_right_in_every_edition(language):
    for file in COURSE.glob("exercises/*.toml"):
        translated = read_sheet(COURSE / language / "exercises" / file.name)
        for name, exercise in read_sheet(file).items():
            assert mark(translated[name], raw_of(exercise, exercise.answer)).right


@each_edition
def test_commands_speak_the_chosen_language(language, tmp_path, capsys):
    (tmp_path / "apart.txt").write_text("A-B, C-D")
    assert main(["solve", str(tmp_path / "apart.txt"), "--lang", language]) == 1
    assert not capsys.readouterr().out.isascii()


def test_an_unknown_language_is_refused(capsys):
    assert main(["solve", "-", "--lang", "tlh"]) == 2
    assert "zh-Hant" in capsys.readouterr().err


def test_a_chinese_list_has_spaces_only_beside_latin_letters():
    set_language("zh-Hans")
    assert listing("ABC") == "A、B 和 C"
    assert listing(["3 个顶点", "4 条边"]) == "3 个顶点和 4 条边"
    assert listing(["天 下", "人"]) == "天 下和人"
