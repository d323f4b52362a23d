import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture
def terminal(tmp_path):
    """Runs the `cubilete` that tests/run has built, and gives its output."""
    program = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug" / "cubilete"
    env = {"CUBILETE_HOME": str(tmp_path), "LC_ALL": "en_GB.UTF-8"}

    def run(*arguments, input=""):
        return subprocess.check_output([program, *arguments], input=input, env=env, text=True)

    return run
