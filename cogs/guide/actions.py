from cogs.kit.actions import Action
from cogs.kit.audience import Audience


class ShowHelp(Action, name="help"):
    audience: Audience
    page: int
    chapter: str


class HelpTab(Action, name="help-tab"):
    audience: Audience


class HelpChapter(Action, name="help-chapter"):
    audience: Audience
    chapter: str
