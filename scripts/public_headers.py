"""Reads the functions and enumerations that the public headers declare."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADERS = ROOT / "include/rocsparse"

Enumerations = dict[str, dict[str, int]]  # the members of each, with their values


@dataclass(frozen=True)
class Parameter:
    type: str
    name: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}"


@dataclass(frozen=True)
class Function:
    result: str
    name: str  # without the rocsparse_ prefix
    parameters: tuple[Parameter, ...]


def without_comments(header: Path) -> str:
    return re.sub(r"/\*.*?\*/", "", header.read_text(), flags=re.S)


def read_enumerations() -> Enumerations:
    source = without_comments(HEADERS / "rocsparse-types.h")
    enumerations = {}
    for body, name in re.findall(r"typedef enum \w+ \{(.*?)\} (\w+);", source, re.S):
        members: dict[str, int] = {}
        for member, value in re.findall(r"(\w+) =\s+(-?\w+)", body):
            members[member] = members[value] if value in members else int(value, 0)
        enumerations[name] = members
    return enumerations


def read_functions(header: Path) -> list[Function]:
    source = " ".join(without_comments(header).split())
    prototype = r"ROCSPARSE_EXPORT ([\w ]+?(?: \*)?) ?rocsparse_(\w+)\(([^)]*)\);"
    functions = []
    for result, name, declarations in re.findall(prototype, source):
        pairs = re.findall(r" ?([^,]+?) ?\b(\w+)(?:,|$)", declarations)
        functions.append(Function(result, name, tuple(Parameter(*pair) for pair in pairs)))
    return functions
