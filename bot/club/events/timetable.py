"""When each stage of an event falls due (B2 to B4)."""

from datetime import datetime, timedelta

from bot.store.events import Stage

LEAD_TIMES = {
    Stage.ANNOUNCED: timedelta(weeks=1),
    Stage.OPEN: timedelta(hours=1),
    Stage.LAST_CALL: timedelta(minutes=5),
    Stage.RUNNING: timedelta(0),
}


def due_at(stage: Stage, starts_at: datetime) -> datetime:
    return starts_at - LEAD_TIMES[stage]


def stage_due(starts_at: datetime, now: datetime) -> Stage:
    reached = [stage for stage in LEAD_TIMES if due_at(stage, starts_at) <= now]
    return reached[-1] if reached else Stage.SCHEDULED


def next_change(starts_at: datetime, now: datetime) -> datetime:
    return min(at for stage in LEAD_TIMES if (at := due_at(stage, starts_at)) > now)
