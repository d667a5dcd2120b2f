"""What is kept of an answered click: a way to edit its message, exempt from the rate limits."""

from datetime import datetime, timedelta
from typing import Any

import discord

from cogs.kit.post import Post

TOKEN_AGE = timedelta(minutes=14)
"""Of Discord's 15."""


class Token:
    def __init__(self, click: discord.Interaction[Any]) -> None:
        if click.message:  # A click is freed only by a full collection, and these are its bulk.
            click.message.components.clear()
        self._click = click

    @property
    def expires_at(self) -> datetime:
        return self._click.created_at + TOKEN_AGE

    async def edit(self, post: Post) -> None:
        await self._click.edit_original_response(**post.to_edit())

    async def delete(self) -> None:
        await self._click.delete_original_response()
