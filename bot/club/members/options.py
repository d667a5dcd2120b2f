from bot.club.preferences import Topic


class MemberOptions(Topic):
    topic = "members"

    needs_verification: bool = False  # B1
    administrator_email: str | None = None  # B27
    newsletter_role_id: int | None = None
