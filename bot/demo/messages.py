"""Reads a simulated message the way that a member sees it."""

from collections.abc import Iterator
from typing import Any, TypeAlias, TypeVar

import discord
from simcord import ResponseMessage

from cogs.kit.actions import Action, read_action

Shown: TypeAlias = discord.Message | ResponseMessage
A = TypeVar("A", bound=Action)


def components(message: Shown) -> Iterator[dict[str, Any]]:
    def walk(component: Any) -> Iterator[dict[str, Any]]:
        yield component
        for child in component.get("components") or filter(None, [component.get("accessory")]):
            yield from walk(child)

    for top in message.components:
        yield from walk(top if isinstance(top, dict) else top.to_dict())


def text(message: Shown) -> str:
    blocks = (part.get("content") for part in components(message))
    return "\n".join(filter(None, [message.content, *blocks]))


def actions(message: Shown, kind: type[A]) -> list[A]:
    """What the message's enabled buttons and menus of one kind would do."""
    enabled = (part for part in components(message) if not part.get("disabled"))
    found = (read_action(part.get("custom_id", "")) for part in enabled)
    return [action for action in found if isinstance(action, kind)]
