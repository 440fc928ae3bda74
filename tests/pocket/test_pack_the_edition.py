"""``golfscore pocket``. That every page runs on what it packs is shown in test_play_offline.py."""

import io
import json
import subprocess
import sys
import tarfile

from golfscore.pocket.packing.rehearsal import imported_by_functions
from tests.support.server import GOLFSCORE, ROOT, environment

# No page leads to the first two. The last reads spreadsheets.
LEFT_OUT = ("scorer/bots/training/", "scorer/management/", "scorer/transfer/reading/workbooks")


def unpacked(archive):
    with tarfile.open(fileobj=io.BytesIO(archive)) as opened:
        return {entry.name: opened.extractfile(entry).read() for entry in opened}


def packs_of(folder):
    packs = json.loads((folder / "edition.json").read_text())["packs"]
    return {
        pack["path"].removeprefix("packs/").partition("-")[0]: (folder / pack["path"]).read_bytes()
        for pack in packs
    }


def test_the_download_is_within_its_target(edition):
    assert sum(map(len, packs_of(edition).values())) < 11_000_000


def test_every_module_and_template_of_the_app_is_packed(edition):
    packed = unpacked(unpacked(packs_of(edition)["app"])["python/app.tar"])
    modules = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("scorer/**/*.py")}
    wanted = {f"{name}c" for name in modules if not name.startswith(LEFT_OUT)}
    wanted |= {f"golfscore/{p.relative_to(ROOT).as_posix()}" for p in ROOT.glob("templates/**/*.*")}
    assert wanted - packed.keys() == set()


def test_what_a_function_would_import_later_is_found():
    source = "import a\ndef f():\n    import b.c\n    if a:\n        from d.e import g"
    assert list(imported_by_functions(source)) == ["b.c", "d.e"]


def test_nothing_names_the_computer_that_packed_it(edition):
    for name, pack in packs_of(edition).items():
        for content in unpacked(pack).values():
            assert f"{ROOT}/".encode() not in content, name
            assert f"{sys.prefix}/lib/python3.{sys.version_info.minor}".encode() not in content


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    done = subprocess.run(
        [*GOLFSCORE, "pocket", tmp_path],
        cwd=ROOT,
        env=environment(tmp_path / "data"),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "holds other files" in done.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]
