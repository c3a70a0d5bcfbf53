"""`copy.copy(table)` gives a table of its own, so that a program can look ahead."""

from copy import copy
from typing import Self


class CopiesItsParts:
    """A copy shares no list, deck or generator. What those hold is frozen, so it may be shared."""

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update({name: copy(part) for name, part in vars(self).items()})
        return twin
