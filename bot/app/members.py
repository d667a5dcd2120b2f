from bot.app.parts import Parts
from cogs.members.registration import Registration


def install(parts: Parts) -> None:
    parts.bot.features.append(Registration(parts.bot))
