import sys

from crazy8.cli import main

sys.exit(main())
