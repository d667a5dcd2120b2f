"""What a club may set. Its phrases are literal text, never patterns."""

from dataclasses import dataclass

DEFAULT_LINKS = ("lichess.org", "chess.com", "tenor.com", "giphy.com", "klipy.com")


@dataclass(frozen=True, slots=True)
class FloodLimits:
    """C6: reaching any of these is a flood."""

    burst_messages: int = 8
    burst_seconds: int = 10
    repeats: int = 4
    repeat_seconds: int = 60
    wall_characters: int = 1800
    wall_lines: int = 30
    mentions: int = 8


@dataclass(frozen=True, slots=True)
class Policy:
    flood: FloodLimits = FloodLimits()
    banned_phrases: tuple[str, ...] = ()
    allowed_phrases: tuple[str, ...] = ()
    allowed_links: tuple[str, ...] = DEFAULT_LINKS
    """Hosts, with their subdomains, or a host and the start of a path: `discord.gg/ourclub`."""
