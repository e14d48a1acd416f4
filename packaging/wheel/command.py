#!python
"""A wheel's `connote` command, which hands over to the program in the package's folder."""

import os
import signal
import sys
from importlib.machinery import PathFinder

# Importing the package would load the whole library once more.
spec = PathFinder.find_spec("connote")
if spec is None or spec.origin is None:
    sys.exit(f"connote: the package is not installed for {sys.executable}.")

# Python ignores these signals, and the program would inherit that.
signal.signal(signal.SIGPIPE, signal.SIG_DFL)
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
os.execv(os.path.join(os.path.dirname(spec.origin), "bin", "connote"), sys.argv)
