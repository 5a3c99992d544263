"""The `luckcheck` command."""

import os
import subprocess
import sys

from ._errors import EngineError
from ._node import BUNDLE, find_node

COULD_NOT_RUN = 2


def main() -> int:
    try:
        command = [find_node(), str(BUNDLE / "bin.js"), *sys.argv[1:]]
    except EngineError as error:
        print(f"luckcheck: {error}", file=sys.stderr)
        return COULD_NOT_RUN
    if sys.platform != "win32":
        # Signals and the exit code are then the engine's own.
        os.execv(command[0], command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return COULD_NOT_RUN


if __name__ == "__main__":
    sys.exit(main())
