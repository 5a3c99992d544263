"""Runs the engine in Node. A process is kept for the next call, and ends when Python does."""

import atexit
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, cast

from . import _notebook, _wire
from ._errors import EngineError, InputError
from ._node import BUNDLE, find_node

PIPE_BYTES = 2**20
ERRORS = {"input": InputError, "option": TypeError, "system": OSError, "fault": EngineError}


class Engine:
    def __init__(self) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [find_node(), "--expose-gc", str(BUNDLE / "python.js")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            # Ctrl-C is for Python to handle.
            start_new_session=True,
        )
        self._input = cast("IO[bytes]", self._process.stdin)
        self._output = cast("IO[bytes]", self._process.stdout)
        self.is_busy = False
        if sys.platform == "linux":
            import fcntl

            with suppress(OSError):
                fcntl.fcntl(self._input, fcntl.F_SETPIPE_SZ, PIPE_BYTES)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: dict[str, Any], progress: bool | None, rerun: Callable[[Any], Any] | None = None) -> Any:
        """`rerun` answers the engine's own questions."""
        self.is_busy = True
        shows = _is_watched() if progress is None else progress
        reply = self._exchange({"cwd": os.getcwd(), **request, "showsProgress": shows})
        while "value" not in reply and "error" not in reply:
            if "log" in reply and progress is not False:
                print(reply["log"], end="", file=sys.stderr, flush=True)
            reply = self._exchange(rerun(reply["rerun"]) if rerun and "rerun" in reply else None)
        if "value" in reply:
            self.is_busy = False
            return reply["value"]
        details = reply["error"]
        error = ERRORS[details.pop("kind")](details.pop("message"))
        self.is_busy = isinstance(error, EngineError)
        vars(error).update(details)
        raise error

    def _exchange(self, message: object) -> Any:
        try:
            if message is not None:
                _wire.send(self._input, message)
            return _wire.receive(self._output)
        except (EOFError, OSError):
            self._process.kill()
            code = self._process.wait()
            self._log.seek(0)
            said = self._log.read().decode(errors="replace")[-2000:].strip()
            raise EngineError(
                f"The engine stopped with code {code}. {said or 'It may have run out of memory.'}"
            ) from None

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self.close()

    def close(self) -> None:
        for file in (self._input, self._output, self._log):
            with suppress(OSError):
                file.close()


_idle: list[Engine] = []
_inherited: list[Engine] = []


@contextmanager
def engine() -> Iterator[Engine]:
    """One for this caller alone, so that threads and nested calls need no lock. It starts while the caller prepares."""
    own = _take()
    try:
        yield own
    finally:
        # After Ctrl-C or an error in the user's search, it is in the middle of an answer.
        if own.is_busy or _idle:
            own.stop()
        else:
            _idle.append(own)


def ask(command: str, progress: bool | None = None, /, **request: Any) -> Any:
    with engine() as own:
        return own.ask({"command": command, **request}, progress)


def _take() -> Engine:
    with suppress(IndexError):
        while not (kept := _idle.pop()).is_alive:
            kept.stop()
        return kept
    return Engine()


def _is_watched() -> bool:
    return _notebook.find_shell() is not None or (sys.stderr is not None and sys.stderr.isatty())


@atexit.register
def _stop_all() -> None:
    while _idle:
        _idle.pop().stop()


def _leave_to_parent() -> None:
    # They are kept, since Python warns of a process that is dropped while it runs.
    while _idle:
        _inherited.append(_idle.pop())
        _inherited[-1].close()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_leave_to_parent)
