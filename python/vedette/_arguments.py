"""Python's values as the program takes them."""

import operator
import os
import re
from pathlib import Path
from typing import SupportsIndex

from ._errors import BadInput

FilePath = str | os.PathLike[str]
Value = str | int | float


def absolute(path: FilePath) -> str:
    return str(Path(path).absolute())


def scenario_name(scenario: FilePath) -> str:
    """What could be an id is left alone. The rest become absolute paths, which nothing takes for a flag."""
    return scenario if isinstance(scenario, str) and re.fullmatch(r"\w[\w-]*", scenario) else absolute(scenario)


def text(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def whole_number(name: str, number: SupportsIndex) -> int:
    """Takes NumPy's integers too, but no float: a large seed that has been one is another seed."""
    try:
        return operator.index(number)
    except TypeError:
        raise BadInput(f"{name} must be an integer, not {number!r}") from None
