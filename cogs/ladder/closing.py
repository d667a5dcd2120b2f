"""`/arbiter`: closing a round and changing the past, each after a look at what it would do."""

from collections.abc import Awaitable, Callable
from functools import cached_property, partial

from discord.app_commands import Range

from bot.club.ladder.closing import Closing, closed, corrected, overridden
from bot.club.ladder.season import Season
from bot.rules.ladder.ladder import MAX_PLAYERS, Ladder
from bot.rules.ladder.sheet import Override, Result
from bot.store.ladder.rounds import Phase
from cogs.kit.audience import Audience
from cogs.kit.feature import Reason, command, on, suggests
from cogs.kit.request import Request
from cogs.kit.voice import Markup, Voice, joined
from cogs.ladder.actions import CloseRound
from cogs.ladder.common import LadderFeature, chosen_player, stated
from cogs.ladder.rulings import Score, suggest_games
from cogs.ladder.words import first_lines, game_line, outcome, prize_title, some
from cogs.members.picking import suggest_members

MOVES_SHOWN = 20
PRIZES_SHOWN = 9


class LadderClosing(LadderFeature):
    audience = Audience.ORGANISERS

    @cached_property
    def _closing(self) -> Closing:
        return Closing(self.office)

    @on(CloseRound)
    async def close(self, request: Request, wanted: CloseRound) -> None:
        say = request.say
        season, round_ = await self.office.round(request.guild.id, wanted.event_id)
        outlook = closed(season, round_)
        done = outlook.played[-1]
        surprises = some(say, [season.name(player) for player in done.sweep.surprises])

        async def close(request: Request) -> None:
            await self._closing.close(wanted.event_id, outlook)
            key = "ladder-closed-last" if outlook.ladder.is_finished else "ladder-closed"
            await request.update(say(key, round=round_.number))

        await self.bot.prompts.confirm(
            request,
            say("ladder-close-question", round=round_.number),
            say("ladder-surprises", names=surprises) if surprises else None,
            _moves(say, season, done.before, done.after),
            label=say.plain("ladder-close"),
            act=close,
        )

    @command("arbiter correct")
    async def correct(self, request: Request, game: int, result: Score, reason: Reason) -> None:
        season, round_, old = await self.office.game(request.guild.id, game)
        new, reason = Result[result.name], stated(reason)
        outlook = corrected(season, round_, old, new)
        is_self_ruled = season.is_self_ruling(request.user.id, *old.players)

        def news(say: Voice) -> Markup:
            line, score = game_line(say, season, old), outcome(say, new)
            text = say(
                "ladder-correction", round=round_.number, game=line, result=score, reason=reason
            )
            return joined([text, say("ladder-board-self-ruled") if is_self_ruled else ""])

        store = partial(self._closing.correct, game, request.user.id, new, outlook)
        await self._revise(request, season, outlook, news, store)

    @command("arbiter rank")
    async def rank(
        self, request: Request, member: str, rank: Range[int, 1, MAX_PLAYERS], reason: Reason
    ) -> None:
        season = await self.office.season(request.guild.id)
        player = await chosen_player(request, season, member)
        override = Override(player=player, rank=rank, reason=stated(reason))
        outlook = overridden(season, override)
        is_self_ruled = season.is_self_ruling(request.user.id, player)

        def news(say: Voice) -> Markup:
            text = say(
                "ladder-override", name=season.name(player), rank=rank, reason=override.reason
            )
            return joined([text, say("ladder-self-ruled") if is_self_ruled else ""])

        store = partial(self._closing.override, override, outlook)
        await self._revise(request, season, outlook, news, store)

    @suggests("game")
    async def suggest_game(self, request: Request, typed: str) -> list[tuple[str, int]]:
        return await suggest_games(request, self.office, typed, Phase.CLOSED)

    @suggests("member")
    async def suggest_member(self, request: Request, typed: str) -> list[tuple[str, str]]:
        return await suggest_members(request, typed)

    async def _revise(
        self,
        request: Request,
        season: Season,
        outlook: Season,
        news: Callable[[Voice], Markup],
        store: Callable[[], Awaitable[Season]],
    ) -> None:
        say, prize_changes = request.say, _prize_changes(request.say, season, outlook)

        async def confirm(request: Request) -> None:
            revised = await store()
            await request.update(say("ladder-revised"))
            public = news(self.bot.voice(request.guild.id))
            await self.crier.post_ladder(revised, len(revised.played), public)
            if prize_changes:
                await self.crier.post_prizes(revised)

        await self.bot.prompts.confirm(
            request,
            joined([news(say), say("ladder-revision-question")]),
            _moves(say, season, season.ladder, outlook.ladder),
            prize_changes,
            label=say.plain("ladder-revise"),
            act=confirm,
        )


def _moves(say: Voice, season: Season, old: Ladder, new: Ladder) -> Markup:
    lines = [
        say("ladder-move", name=season.name(player), before=old.rank(player), after=rank)
        for rank, player in enumerate(new.order, 1)
        if old.rank(player) != rank
    ]
    return first_lines(say, lines, MOVES_SHOWN) or say("ladder-no-move")


def _prize_changes(say: Voice, old: Season, new: Season) -> Markup:
    if not old.ladder.is_finished:
        return Markup()
    lines = [
        say(
            "ladder-prize-to-lots" if now.needs_lots else "ladder-prize-change",
            title=prize_title(say, now.prize),
            before=old.name(was.winner) if was.winner else "—",
            after=old.name(now.winner) if now.winner else "—",
        )
        for was, now in zip(old.awards, new.awards, strict=False)
        if was.winner != now.winner or now.needs_lots
    ]
    return first_lines(say, lines, PRIZES_SHOWN)
