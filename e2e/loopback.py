"""A network that has only loopback, for browsers that speak WebRTC.

WebRTC sends on every interface that it finds, multicast too. So whatever uses it runs again as a
child, with its browser and servers, in a Linux network namespace of its own.
"""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright

from e2e.browsers import find_chromium

NO_NAMESPACE = (
    "WebRTC is tried only in a network namespace of its own. That needs Linux with `unshare` and "
    "`ip` (util-linux, iproute2), and either root or unprivileged user namespaces."
)


def is_sealed_off() -> bool:
    """Is loopback the only interface that is up?"""
    if sys.platform != "linux" or not shutil.which("ip"):
        return False
    up = subprocess.run(
        ["ip", "-o", "link", "show", "up"], capture_output=True, text=True, check=True
    )
    return [line.split(": ")[1] for line in up.stdout.splitlines()] == ["lo"]


def sealed_off(*command: str) -> list[str] | None:
    """The command line that runs this in such a namespace; None where there can be none."""
    if sys.platform != "linux" or not (shutil.which("unshare") and shutil.which("ip")):
        return None
    unshare = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]
    inside = [*unshare, "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    refused = subprocess.run([*inside, "true"], check=False).returncode
    return None if refused else [*inside, *command]


def launch_with_webrtc(playwright: Playwright, *flags: str, connects: bool = True) -> Browser:
    """Unless it `connects`, its pages find no way to each other, as in a Wi-Fi for guests."""
    if not is_sealed_off():
        raise RuntimeError("WebRTC may run only where there is nothing but loopback")
    args = ["--disable-quic", *flags, *(["--allow-loopback-in-peer-connection"] * connects)]
    return playwright.chromium.launch(executable_path=find_chromium(), args=args)
