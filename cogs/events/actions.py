from cogs.kit.actions import Action


class Join(Action, name="event-join"):
    event_id: int


class Withdraw(Action, name="event-withdraw"):
    event_id: int


class ListEvents(Action, name="events"):
    page: int
