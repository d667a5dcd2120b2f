"""Messages that follow something as it changes: a table, an event's notice."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING, Any, ClassVar

import discord
from discord.utils import snowflake_time

from cogs.kit.courier import UNREACHABLE
from cogs.kit.post import Post
from cogs.kit.request import Request

if TYPE_CHECKING:
    from cogs.kit.bot import Sabot

log = logging.getLogger(__name__)

# Discord caps edits to a message over an hour old, and a click's token lasts 15 minutes.
REPOST_AGE = timedelta(minutes=50)
TOKEN_AGE = timedelta(minutes=14)
UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED = 10003, 10008, 30046, 50083
LONGEST_RETRY_SECONDS = 60
FORBIDDEN_RETRY_SECONDS = 300
"""Discord bans an address that collects 10,000 refusals in ten minutes."""


@dataclass(frozen=True, slots=True)
class Frame:
    post: Post
    on_shown: Callable[[], Awaitable[None]] | None = None


class LiveMessage(ABC):
    """Always sends the latest state, one request at a time, until Discord has taken it.

    With two edits in flight, a retried old picture could overwrite a newer one.
    """

    buried_after: ClassVar[int | None] = None
    """How many later messages make it move to the foot of the channel."""

    def __init__(
        self, bot: "Sabot", channel_id: int, message_id: int | None, name: str = ""
    ) -> None:
        """With a `name`, such as "table 12", a crash or a lost answer cannot post it twice."""
        self.bot = bot
        self._name, self._last_id = name, message_id
        self._retry: asyncio.TimerHandle | None = None
        self.channel_id = channel_id
        self.message_id = message_id
        self._click: discord.Interaction[Any] | None = None
        self._is_stale = self._is_busy = self._wants_repost = self._is_retired = False
        self._failures = self._later_messages = 0
        bot.watcher.watch(self)

    @abstractmethod
    async def render(self) -> Frame: ...

    @abstractmethod
    async def remember(self, message_id: int) -> None:
        """Stores the id of a newly posted message."""

    def refresh(self, *, repost: bool = False) -> None:
        self._is_stale = True
        self._wants_repost |= repost
        if not self._is_busy:
            pacer, is_exempt = self.bot.pacer, self._fresh_click and not self._needs_repost
            (pacer.by_token if is_exempt else pacer.by_channel).add(self._flush)

    async def answer(self, request: Request) -> None:
        """Shows the latest state as the answer to a click, in one request where it can."""
        click = request.interaction
        is_mine = click.message is not None and click.message.id == self.message_id
        if is_mine and not self._is_busy and not self._needs_repost:
            self._click, self._is_stale = click, True
            await self._flush()
            return
        try:
            await request.defer()
            # One that is still waiting for its answer must not be forgotten.
            if is_mine and (self._click is None or self._click.response.is_done()):
                self._click = click
        finally:
            self._is_stale = True
            self.bot.core.background.start(self._flush)  # Someone is waiting, so it joins no queue.

    def retire(self) -> None:
        """Leaves the message as it is from now on."""
        self._is_retired = True
        self.bot.watcher.unwatch(self)

    def move_to(self, channel_id: int) -> None:
        """Only for a message that has not been posted yet, or whose channel is gone."""
        self.bot.watcher.unwatch(self)
        self.channel_id, self.message_id, self._click = channel_id, None, None
        self.bot.watcher.watch(self)

    def try_again(self) -> None:
        if self._is_stale and not self._is_retired:
            self.refresh()

    def note_deleted(self) -> None:
        self.message_id = None
        self.refresh()

    def note_later_message(self) -> None:
        self._later_messages += 1
        if self._later_messages == self.buried_after:
            self.refresh(repost=True)

    @property
    def _needs_repost(self) -> bool:
        if self.message_id is None or self._wants_repost:
            return True
        return self.bot.core.now() - snowflake_time(self.message_id) > REPOST_AGE

    @property
    def _fresh_click(self) -> discord.Interaction[Any] | None:
        """A click's token is exempt from the rate limits, so it is used for as long as it lasts."""
        click = self._click
        return click if click and self.bot.core.now() - click.created_at <= TOKEN_AGE else None

    async def _flush(self) -> None:
        if self._is_busy or not self._is_stale:
            return
        self._is_busy = True
        try:
            while self._is_stale:
                self._is_stale = False
                frame = await self.render()
                await self._deliver(frame.post)
                if frame.on_shown:
                    await frame.on_shown()
            self._failures = 0
        except UNREACHABLE as error:
            log.warning("Could not update a message in channel %s: %s", self.channel_id, error)
            self._note_failure(error)
        except Exception:
            log.exception("Could not draw a message in channel %s", self.channel_id)
            self._retry_later()
        finally:
            self._is_busy = False

    def _note_failure(self, error: Exception) -> None:
        """A deleted channel is not tried again, unless the message changed or moved meanwhile."""
        if isinstance(error, discord.Forbidden):
            self._is_stale = True
            if channel := self.bot.get_channel(self.channel_id):  # Else we have left the server.
                self.bot.dispatch("forbidden", channel)
                self._retry_later(FORBIDDEN_RETRY_SECONDS)
        elif self._is_stale or getattr(error, "code", None) != UNKNOWN_CHANNEL:
            self._retry_later()

    def _retry_later(self, seconds: int | None = None) -> None:
        self._is_stale = True
        self._failures += 1
        if self._retry:
            self._retry.cancel()
        seconds = seconds or min(2**self._failures, LONGEST_RETRY_SECONDS)
        self._retry = asyncio.get_running_loop().call_later(seconds, self.try_again)

    async def _deliver(self, post: Post) -> None:
        if self._needs_repost or not (await self._edit_by_click(post) or await self._edit(post)):
            await self._repost(post)

    async def _edit_by_click(self, post: Post) -> bool:
        if (click := self._fresh_click) is None:
            return False
        try:
            if click.response.is_done():
                await click.edit_original_response(**post.to_edit())
            else:
                await click.response.edit_message(**post.to_edit())
        except UNREACHABLE:
            self._click = None
            return False
        return True

    async def _edit(self, post: Post) -> bool:
        if self.message_id is None:
            return False
        try:
            await self.bot.courier.edit(self.channel_id, self.message_id, post)
        except discord.HTTPException as error:
            # An archived thread refuses edits, but a new message wakes it.
            if error.code in (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED):
                return False
            raise
        return True

    async def _repost(self, post: Post) -> None:
        if self._click and not self._click.response.is_done():
            click, self._click = self._click, None
            await click.response.defer()
        once = self._name and f"{self._name} after {self._last_id}"
        message = await self.bot.courier.send(self.channel_id, post, once=once)
        self._last_id = message.id
        replaced, self.message_id = self.message_id, message.id
        self._click, self._wants_repost, self._later_messages = None, False, 0
        await self.remember(message.id)
        if replaced:
            await self.bot.courier.delete(self.channel_id, replaced)
        if once and (self._failures or message.created_at < self.bot.core.started_at):
            await self._edit(post)  # Discord may have given back an earlier try, as it was then.
