"""The tests run on the installed wheel. TILESOLVE_SOURCE is the checkout."""

import os
import subprocess
from pathlib import Path

import pytest

import tilesolve


@pytest.fixture(scope="session")
def source():
    return Path(os.environ["TILESOLVE_SOURCE"])


@pytest.fixture(scope="session")
def native(source):
    """Return a function that runs the native program, and gives its output."""

    def run(*words, text=""):
        command = [source / "build/tilesolve", *words]
        done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
        assert done.returncode in (0, 1), done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def hard_level(source):
    return tilesolve.open_levels(source / "bindings/common/hard_level.txt")[0]
