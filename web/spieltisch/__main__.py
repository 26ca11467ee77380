"""`python -m spieltisch` is the `spieltisch` command."""

from spieltisch.cli import main

raise SystemExit(main())
