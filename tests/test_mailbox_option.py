"""`--mailbox` is the only way in which the site comes to name another host."""

import re
from html import unescape

import pytest

from spieltisch.cli import main
from spieltisch.site.shell import Links, index_html


def policy(mailbox):
    page = index_html(Links("a.css", "b.js", "c.js"), {"mailbox": mailbox}).decode()
    return unescape(re.search('Policy" content="(.*?)"', page)[1])


def test_the_policy_names_the_mailbox_and_no_other_host():
    assert "//" not in policy("")
    assert policy("http://127.0.0.1:2586") == policy("").replace(
        "connect-src 'self' data: blob:", "connect-src 'self' data: blob: http://127.0.0.1:2586"
    )


@pytest.mark.parametrize("command", ["build", "serve"])
@pytest.mark.parametrize(
    "address",
    [
        "ntfy.example",
        "http://ntfy.example",
        "https://ntfy.example/topic",
        "https://user:word@ntfy.example",
        "https://*.example",
        "https://ntfy.example; script-src *",
        "https://ntfy.example:99999",
    ],
)
def test_what_is_not_a_servers_address_is_refused(command, address, capsys):
    with pytest.raises(SystemExit):
        main([command, "--mailbox", address])
    assert "is not the address of an ntfy server" in capsys.readouterr().err
