"""`python -m mastermind` is the `mastermind` command."""

from mastermind.cli import main

raise SystemExit(main())
