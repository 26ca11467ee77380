"""What a test of several devices does when this machine lacks a program that it needs."""

import os

import pytest


def missing(what):
    """Skip, and say why. Under SPIELTISCH_TEST_DEVICES, which `.ci/run` sets, fail instead."""
    if os.environ.get("SPIELTISCH_TEST_DEVICES"):
        pytest.fail(what, pytrace=False)
    pytest.skip(what)
