class Refusal(Exception):
    """A request that is not allowed, and that changed nothing.

    `reason` names a sentence in the catalogues, and `facts` fill its placeholders.
    """

    def __init__(self, reason: str, /, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class IllegalMove(Refusal):
    """A move that the game does not allow at this point."""


class InvalidSetting(Refusal):
    """Limits or options under which the game cannot be played."""


class InvalidRecord(Refusal):
    """A record of play that cannot have happened.

    Raised from another refusal, its sentence quotes that one's as `cause`.
    """
