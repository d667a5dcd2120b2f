"""What a button, a menu or a form asks for, spelt out in its `custom_id`.

Nothing is kept in memory, so every button still works after a restart.
"""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, dataclass_transform

from pydantic import TypeAdapter, ValidationError

_KINDS: dict[str, tuple[list[str], TypeAdapter[Any]]] = {}


@dataclass_transform(frozen_default=True)
class Action:
    """Subclass it with a name, and with fields that are ints, enums or short strings.

    The name is on messages that outlive a release, so it never changes.
    """

    name: ClassVar[str]

    def __init_subclass__(cls, name: str) -> None:
        if name in _KINDS:
            raise ValueError(f"Two actions are named {name}")
        cls.name = name
        kind: Any = dataclass(frozen=True)(cls)
        _KINDS[name] = [field.name for field in fields(kind)], TypeAdapter(kind)

    @property
    def custom_id(self) -> str:
        return ":".join([self.name, *map(str, vars(self).values())])


def read_action(custom_id: str) -> Action | None:
    """Only an action's last field may hold a colon."""
    name, _, rest = custom_id.partition(":")
    if name not in _KINDS:
        return None
    names, parser = _KINDS[name]
    values = rest.split(":", len(names) - 1)
    try:
        action: Action = parser.validate_python(dict(zip(names, values, strict=False)))
    except ValidationError:
        return None
    return action
