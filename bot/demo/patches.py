"""Every use of SimCord's private names. They hold for the pinned version, and have a test."""

import asyncio
import dataclasses
import importlib
from datetime import datetime, tzinfo
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

import discord
import simcord
import simcord.interactions
from simcord.preview import Preview, _actions

_SCHEDULER_MODULES = ("schedulers.base", "executors.base", "triggers.date")

_locales: WeakKeyDictionary[object, dict[int, discord.Locale]] = WeakKeyDictionary()


class _AnyDatetime(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, datetime)


class _VirtualDatetime(datetime, metaclass=_AnyDatetime):
    @classmethod
    def now(cls, tz: tzinfo | None = None) -> Any:
        return discord.utils.utcnow().astimezone(tz)


@cache
def apply() -> None:
    """Makes every timer virtual, APScheduler's too, and lets each user have a language."""
    env: Any = simcord.Env
    env._schedule_timer = lambda *_: None
    env._settle_internal.__kwdefaults__["idle"] = 0.001
    for name in _SCHEDULER_MODULES:
        vars(importlib.import_module(f"apscheduler.{name}"))["datetime"] = _VirtualDatetime

    in_english = simcord.interactions.base_payload

    def in_users_language(backend: Any, **details: Any) -> Any:
        record, payload = in_english(backend, **details)
        if locale := _locales.get(backend, {}).get(details["user_id"]):
            payload["locale"] = locale.value
        return record, payload

    simcord.interactions.base_payload = in_users_language


def set_locale(env: simcord.Env, user_id: int, locale: discord.Locale) -> None:
    _locales.setdefault(env.backend, {})[user_id] = locale


def set_epoch(env: simcord.Env, start: datetime) -> None:
    """Call before anything is created, since ids carry their time."""
    env.backend.clock._epoch = start


def attachment_bytes(env: simcord.Env, attachment: discord.Attachment) -> bytes:
    return env.backend.cdn.get(attachment.url) or b""


def make_live(preview: Preview) -> asyncio.Lock:
    """Lets clicks land on a page that changes by itself. Hold the lock to drive the server."""
    vars(_actions)["ACTION_SPECS"] = {
        name: dataclasses.replace(spec, revision_bound=False)
        for name, spec in _actions.ACTION_SPECS.items()
    }
    lock, act = asyncio.Lock(), preview._action

    async def act_in_turn(*arguments: Any) -> Any:
        async with lock:
            return await act(*arguments)

    vars(preview)["_action"] = act_in_turn
    return lock


def is_watched(preview: Preview) -> bool:
    """Whether a browser has the page open. The first page is SimCord's own."""
    return len(preview._pages) > 1
