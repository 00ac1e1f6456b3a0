"""`python -m poople_core` is the `poople` command."""

import sys

from .cli import main

sys.exit(main())
