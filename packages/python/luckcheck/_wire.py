"""Messages to and from apps/cli/src/python/wire.ts: the sizes of all parts, the JSON, and then its arrays."""

import json
from array import array
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

ARRAY = "$array"


def floats(values: Any) -> Floats:
    """A copy, in the only form of array that a message can hold."""
    return np.array(values, dtype=np.float64, order="C")


def send(pipe: IO[bytes], message: object) -> None:
    arrays: list[Floats] = []
    places: dict[int, int] = {}

    def refer(values: object) -> dict[str, int]:
        if not isinstance(values, np.ndarray):
            raise TypeError(f"luckcheck cannot take a {type(values).__name__} here.")
        if id(values) not in places:
            places[id(values)] = len(arrays)
            arrays.append(values)
        return {ARRAY: places[id(values)]}

    text = json.dumps(message, default=refer, allow_nan=False).encode()
    pipe.write(array("I", [len(text), len(arrays), *map(len, arrays)]))
    pipe.write(text)
    for values in arrays:
        pipe.write(values.data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    size, count = array("I", _read(pipe, 8))
    lengths = array("I", _read(pipe, 4 * count))
    text = _read(pipe, size)
    arrays = [np.frombuffer(_read(pipe, 8 * length)) for length in lengths]
    return json.loads(text, object_hook=lambda value: arrays[value[ARRAY]] if ARRAY in value else value)


def _read(pipe: IO[bytes], size: int) -> bytes:
    content = pipe.read(size)
    if len(content) < size:
        raise EOFError
    return content
