class InputError(ValueError):
    """A mistake in what luckcheck was given. The message names the place, the cause and the next step."""

    __module__ = "luckcheck"

    problem: str | None = None
    place: str | None = None
    fix: str | None = None


class EngineError(RuntimeError):
    """The engine could not start, or stopped. It is never a verdict."""

    __module__ = "luckcheck"
