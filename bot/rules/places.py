from collections.abc import Sequence


def places(scores: Sequence[float]) -> tuple[int, ...]:
    """B26: each score's place from the highest down. Equal scores share one (1, 1, 3)."""
    first_at: dict[float, int] = {}
    for place, score in enumerate(sorted(scores, reverse=True), 1):
        first_at.setdefault(score, place)
    return tuple(first_at[score] for score in scores)
