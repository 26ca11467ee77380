"""Runs the tests of `in_one_room.py` where WebRTC can reach nothing but loopback."""

import os
import subprocess
import sys
from pathlib import Path

from e2e.loopback import NO_NAMESPACE, sealed_off
from e2e.needs import missing

HERE = Path(__file__).parent


def test_with_real_webrtc(site_folder, tmp_path):
    pytest = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", f"--basetemp={tmp_path}"]
    command = sealed_off(*pytest, str(HERE / "in_one_room.py")) or missing(NO_NAMESPACE)
    environment = os.environ | {"SPIELTISCH_SITE": str(site_folder)}
    assert subprocess.run(command, cwd=HERE.parent, env=environment, check=False).returncode == 0
