import time
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from discord import MessageFlags
from discord.utils import snowflake_time

from bench.loopback.wire import Json, Refused, snowflake

if TYPE_CHECKING:
    from bench.loopback.places import Channel


class Message:
    def __init__(self, channel: "Channel", author: Json) -> None:
        self.id = snowflake()
        self.channel = channel
        self.author = author
        self.content = ""
        self.components: list[Json] = []
        self.files: dict[str, bytes] = {}
        self.flags = 0
        self.nonce: str | None = None
        self.pinged: list[int] = []
        self.posted_at = time.monotonic()
        self._old_edits = 0

    @property
    def is_private(self) -> bool:
        return bool(self.flags & MessageFlags.ephemeral.flag)

    @property
    def parts(self) -> list[Json]:
        return list(flattened(self.components))

    @property
    def text(self) -> str:
        texts = (part.get("content") for part in self.parts)
        return "\n".join(filter(None, [self.content, *texts]))

    @property
    def buttons(self) -> dict[str, str]:
        """The label and the `custom_id` of each button that can be pressed."""
        enabled = (part for part in self.parts if "custom_id" in part and not part.get("disabled"))
        return {part["label"]: part["custom_id"] for part in enabled if "label" in part}

    def write(self, body: Json, files: dict[str, bytes]) -> None:
        self.content = body.get("content", self.content) or ""
        self.components = body.get("components", self.components)
        self.nonce = body.get("nonce", self.nonce)
        self.flags |= body.get("flags", 0)
        self.pinged = [int(user) for user in body.get("allowed_mentions", {}).get("users", ())]
        if files or "attachments" in body:
            self.files = files

    def edit(self, body: Json, files: dict[str, bytes]) -> None:
        self.channel.require_open()
        limits = self.channel.discord.limits
        if time.monotonic() - self.posted_at > limits.old_message:
            self._old_edits += 1
            if self._old_edits > limits.old_edits:
                raise Refused(400, 30046, "Maximum number of edits to old messages reached")
        self.write(body, files)
        self.channel.announce("MESSAGE_UPDATE", self)

    def delete(self) -> None:
        del self.channel.messages[self.id]
        self.channel.dispatch("MESSAGE_DELETE", {"id": str(self.id), **self.channel.address})

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            **self.channel.address,
            "type": 0,
            "author": self.author,
            "content": self.content,
            "components": self.components,
            "flags": self.flags,
            "timestamp": snowflake_time(self.id).isoformat(),
            "edited_timestamp": None,
            "attachments": [],
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }


def flattened(components: Iterable[Json]) -> Iterator[Json]:
    for part in components:
        yield part
        yield from flattened(part.get("components", ()))
        yield from flattened(part[key] for key in ("component", "accessory") if key in part)
