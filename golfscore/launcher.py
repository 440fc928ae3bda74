"""What ``run.py`` does: set up a virtual environment in the checkout, and hand over to it.

This runs before anything is installed, so it may use the standard library alone.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
REQUIREMENTS = CHECKOUT / "requirements.txt"
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# It lies among the packages, so that it vanishes with them when Python is upgraded.
STAMP = "golfscore-requirements"
# The commands that need more than the app does. Each one's packages include those before it.
NEEDS = ("", "pocket", "test")
MADE_BY_US = VENV / "made-by-golfscore"

_PROBE = """
import sys, sysconfig
assert sys.version_info >= (3, 11)
print(sysconfig.get_path("purelib"))
"""


def launch(arguments: list[str]) -> int:
    need = next((word for word in arguments[:1] if word in NEEDS), "")
    try:
        with _one_at_a_time():
            _install(need)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        sys.exit(f"Golfscore could not set itself up: {error}")
    if need == "test":
        paths_kept = [_from_checkout(argument) for argument in arguments[1:]]
        os.chdir(CHECKOUT)
        return _hand_over("pytest", "-n", "2", *paths_kept)
    return _hand_over("golfscore", *arguments)


def _install(need: str) -> None:
    """Do nothing, and so need no network, if these very requirements are installed."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    libraries: list[str] = project["dependencies"]
    digest = hashlib.sha256(REQUIREMENTS.read_bytes() + repr(libraries).encode()).hexdigest()
    enough = [digest + more for more in NEEDS[NEEDS.index(need) :]]
    if need == "pocket":
        libraries += project["optional-dependencies"]["pocket"]

    packages = _site_packages()
    with suppress(FileNotFoundError):
        if packages and (packages / STAMP).read_text() in enough:
            return
    print("Setting Golfscore up. This needs the internet, and takes a minute.", file=sys.stderr)
    packages = packages or _make_venv()
    # uv makes environments without pip.
    if _run(PYTHON, "-m", "pip", "--version").returncode:
        _require_made(_run(PYTHON, "-m", "ensurepip"))
    request = ["-r", REQUIREMENTS.name] if need == "test" else ["-c", REQUIREMENTS.name, *libraries]
    pip = _run(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-q", *request)
    if pip.returncode:
        sys.exit(
            f"{pip.stderr.strip()}\n\nGolfscore could not install what it needs. "
            "Check that this computer is online, and start again."
        )
    (packages / STAMP).write_text(enough[0])


def _site_packages() -> Path | None:
    """Where the environment keeps its packages, provided that it works."""
    with suppress(OSError):
        probe = _run(PYTHON, "-X", "utf8", "-c", _PROBE)
        packages = Path(probe.stdout.strip())
        # In a half-made environment, the interpreter answers for the system's own packages.
        if probe.returncode == 0 and packages.resolve().is_relative_to(VENV.resolve()):
            return packages
    return None


def _make_venv() -> Path:
    if not os.access(VENV if VENV.exists() else CHECKOUT, os.W_OK):
        sys.exit(f"Golfscore may not write in {CHECKOUT}. Copy that folder to one of your own.")
    if VENV.exists() and any(VENV.iterdir()) and not MADE_BY_US.exists():
        sys.exit(
            f"{VENV} does not work with Python 3.11 or later, and Golfscore did not make it. "
            "Move it away or delete it, and start again."
        )
    shutil.rmtree(VENV, ignore_errors=True)
    VENV.mkdir(exist_ok=True)
    MADE_BY_US.touch()
    _require_made(_run(sys.executable, "-m", "venv", VENV))
    return _site_packages() or sys.exit(f"{VENV} does not work. Delete it and start again.")


def _require_made(made: subprocess.CompletedProcess[str]) -> None:
    if made.returncode == 0:
        return
    complaint = " ".join((made.stdout + made.stderr).split())
    if "ensurepip" in complaint or "No module named venv" in complaint:
        sys.exit(
            "This Python lacks its venv module. On Debian or Ubuntu, run "
            f"`sudo apt install python3.{sys.version_info.minor}-venv` and start again; "
            "elsewhere, install Python from https://www.python.org/downloads/."
        )
    sys.exit(f"Golfscore could not make {VENV}. Delete it and start again. ({complaint})")


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Keep two first starts from installing over each other, where the system lets us."""
    with REQUIREMENTS.open("rb") as turn:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                fcntl.flock(turn, fcntl.LOCK_EX)
        yield


def _run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    """Run a step of the set-up, away from the input and output that are meant for the command."""
    return subprocess.run(
        command,
        cwd=CHECKOUT,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


def _from_checkout(argument: str) -> str:
    """pytest runs in the checkout, but a path means what it meant where it was typed."""
    path, separator, test = argument.partition("::")
    if path and Path.cwd() != CHECKOUT and os.path.lexists(path):
        return f"{Path(path).absolute()}{separator}{test}"
    return argument


def _hand_over(module: str, *arguments: str) -> int:
    search = [str(CHECKOUT), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, search))
    # -P: files in the caller's folder must not shadow our modules.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl-C reaches both, and the command decides when to end.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
