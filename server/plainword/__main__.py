"""`python -m plainword`."""

import sys

from plainword.cli.main import main

sys.exit(main())
