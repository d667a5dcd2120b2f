"""Closing a round, and changing the past. An official sees each outcome before it is stored."""

from dataclasses import replace
from functools import partial

from bot.club.ladder.office import Office
from bot.club.ladder.scoring import enter_ruling
from bot.club.ladder.season import Round, Season
from bot.rules.ladder.prizes import with_lots_drawn
from bot.rules.ladder.sheet import Override, Result
from bot.rules.refusal import Refusal
from bot.store import events
from bot.store.events import Stage
from bot.store.ladder import rounds, seasons
from bot.store.ladder.games import GameRow
from bot.store.ladder.rounds import Phase, RoundRow
from bot.store.sql import Transaction


def closed(season: Season, round_: Round) -> Season:
    round_.require(Phase.PLAYING)
    if waiting := [game.board for game in round_.games if not game.result]:
        raise Refusal("ladder-results-missing", count=len(waiting), board=waiting[0])
    return season.with_round(replace(round_, row=replace(round_.row, phase=Phase.CLOSED)))


def corrected(season: Season, round_: Round, game: GameRow, result: Result) -> Season:
    """The pairings that were played since then stand. Only ranks and points are replayed."""
    round_.require(Phase.CLOSED)
    if game.result is result:
        raise Refusal("ladder-same-result")
    boards = (replace(old, result=result) if old.id == game.id else old for old in round_.games)
    return season.with_round(replace(round_, games=tuple(boards)))


def overridden(season: Season, override: Override) -> Season:
    """The override joins the last closed round, and so survives any replay."""
    order = season.ladder.order
    if override.player not in order:
        raise Refusal("ladder-not-ranked")
    if override.rank > len(order) or override.rank == season.ladder.rank(override.player):
        raise Refusal("ladder-rank-impossible", count=len(order))
    round_ = season.round(len(season.played))
    return season.with_round(replace(round_, overrides=(*round_.overrides, override)))


class Closing:
    """Each method is given the season that the official `saw`, and stores nothing else."""

    def __init__(self, office: Office) -> None:
        self._office, self._core = office, office.core

    async def close(self, event_id: int, saw: Season) -> None:
        guild_id = saw.row.guild_id
        async with self._office.on_round(guild_id, event_id, Phase.PLAYING) as (tx, season, round_):
            season = _as_seen(closed(season, round_), saw)
            await rounds.change(tx, round_.row, phase=Phase.CLOSED)
            # Not `Calendar.finish`: a round has no places for profiles, contests or the mail.
            event = await events.change(tx, round_.event, stage=Stage.FINISHED)
            self._office.calendar.follow_up(tx, event)
            await self._end(tx, season)
        self._core.background.start(partial(self._announce, round_.row))

    async def correct(self, game_id: int, user_id: int, result: Result, saw: Season) -> Season:
        async with self._core.database.transaction() as tx:
            season, round_, game = await self._office.game(saw.row.guild_id, game_id, tx)
            _as_seen(corrected(season, round_, game, result), saw)
            await enter_ruling(self._office, tx, season, round_, game, user_id, result)
            if round_.row.message_id:
                self._office.show_boards(tx, round_)
            return await self._replay(tx, season)

    async def override(self, override: Override, saw: Season) -> Season:
        async with self._core.database.transaction() as tx:
            season = await self._office.season(saw.row.guild_id, saw.row.id, tx)
            _as_seen(overridden(season, override), saw)
            await rounds.add_override(tx, season.round(len(season.played)).row, override)
            return await self._replay(tx, season)

    async def recover(self) -> None:
        for row in await rounds.needing_attention(self._core.database.reader):
            if row.phase is Phase.CLOSED:
                self._core.background.start(partial(self._announce, row))
            elif row.message_id is None:
                event = await self._office.calendar.get(row.guild_id, row.event_id)
                self._office.crier.show_boards(row, event.channel_id)

    async def _replay(self, tx: Transaction, before: Season) -> Season:
        """Brings up to date whatever was worked out from the old ranks."""
        season = await self._office.season(before.row.guild_id, before.row.id, tx)
        for round_ in season.rounds:
            if round_.phase is Phase.PROPOSED:
                await rounds.reset(tx, round_.row)
        await self._end(tx, season)
        return await self._office.season(before.row.guild_id, before.row.id, tx)

    async def _end(self, tx: Transaction, season: Season) -> None:
        """L17: after the last round, draws whatever lots have not been drawn."""
        if season.ladder.is_finished:
            lots = with_lots_drawn(season.ladder, season.lots, season.draw)
            await seasons.keep_drawings(tx, season.row, lots)
            await seasons.change(tx, season.row, is_over=True)

    async def _announce(self, row: RoundRow) -> None:
        season = await self._office.season(row.guild_id, row.season_id)
        if await self._office.crier.announce_ladder(season, row.number):
            async with self._core.database.transaction() as tx:
                await rounds.change(tx, row, is_told=True)


def _as_seen(season: Season, saw: Season) -> Season:
    if season.ladder != saw.ladder:
        raise Refusal("ladder-changed-meanwhile")
    return season
