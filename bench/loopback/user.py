"""A member of a server, and all that a driver can make them do."""

from typing import TYPE_CHECKING, Any

from discord import AppCommandOptionType, ComponentType, InteractionType, Permissions

from bench.loopback.interaction import Interaction
from bench.loopback.message import Message, flattened
from bench.loopback.wire import Json, account

if TYPE_CHECKING:
    from bench.loopback.places import Channel, Guild


class User:
    """Nothing here waits for the bot: `await` the interaction's `answered()` for that."""

    def __init__(self, guild: "Guild", user_id: int, name: str) -> None:
        self.id, self.guild, self.name = user_id, guild, name
        self.account = account(user_id, name)
        self.locale = "en-US"
        self.roles: set[int] = set()
        self.timed_out_until: str | None = None

    def slash(self, channel: "Channel", path: str, /, **options: Any) -> Interaction:
        """Options go by their English names. A user or a channel is given as itself."""
        name, *subcommands = path.split()
        command = leaf = self.guild.discord.commands[name]
        data: Json = {"id": command["id"], "name": name, "type": 1, "resolved": {}}
        level = data
        for word in subcommands:
            leaf = next(option for option in leaf["options"] if option["name"] == word)
            level["options"] = [{"name": word, "type": leaf["type"]}]
            [level] = level["options"]
        kinds = {option["name"]: option["type"] for option in leaf.get("options", ())}
        level["options"] = [
            {"name": key, "type": kinds[key], "value": _resolved(kinds[key], value, data)}
            for key, value in options.items()
        ]
        return Interaction(self, channel, InteractionType.application_command, data)

    def click(self, message: Message, label: str) -> Interaction:
        return self.press(message, message.buttons[label])

    def press(self, message: Message, custom_id: str) -> Interaction:
        """Sends this `custom_id`, whatever is on the message by now."""
        data = {"custom_id": custom_id, "component_type": ComponentType.button.value}
        return Interaction(self, message.channel, InteractionType.component, data, message)

    def choose(self, message: Message, *labels: str) -> Interaction:
        """Picks options in the menu that offers the first of them."""
        for menu in message.parts:
            values = {option["label"]: option["value"] for option in menu.get("options", ())}
            if labels[0] in values:
                data = {"custom_id": menu["custom_id"], "component_type": menu["type"]}
                data["values"] = [values[label] for label in labels]
                return Interaction(self, message.channel, InteractionType.component, data, message)
        raise LookupError(labels[0])

    def submit(self, asked: Interaction, /, **answers: str | bool | list[str]) -> Interaction:
        """Fills in the form that answered `asked`, by the `custom_id` of each field."""
        if asked.form is None:
            raise LookupError(f"No form was shown, but: {asked.text}")
        fields = [
            {"type": part["type"], "custom_id": name, _key(answers[name]): answers[name]}
            for part in flattened(asked.form["components"])
            if (name := part.get("custom_id", "")) in answers
        ]
        labelled = [{"type": ComponentType.label.value, "component": field} for field in fields]
        data = {"custom_id": asked.form["custom_id"], "components": labelled}
        return Interaction(self, asked.channel, InteractionType.modal_submit, data, asked.source)

    def say(self, channel: "Channel", text: str) -> Message:
        return channel.post(self, {"content": text}, {})

    def leave(self) -> None:
        del self.guild.users[self.id]
        departure = {"guild_id": str(self.guild.id), "user": self.account}
        self.guild.dispatch("GUILD_MEMBER_REMOVE", departure)

    def payload(self) -> Json:
        is_owner = self is self.guild.owner
        return {
            "user": self.account,
            "roles": [str(role) for role in self.roles],
            "permissions": str(Permissions.all().value if is_owner else 0),
            "joined_at": "2020-01-01T00:00:00+00:00",
            "communication_disabled_until": self.timed_out_until,
            "flags": 0,
        }


def _key(answer: object) -> str:
    return "values" if isinstance(answer, list) else "value"


def _resolved(kind: int, value: Any, data: Json) -> object:
    """An option's value. Discord sends a user or a channel as an id, with the details beside."""
    if kind == AppCommandOptionType.user.value:
        details = {"users": value.account, "members": value.payload()}
    elif kind == AppCommandOptionType.channel.value:
        details = {"channels": value.payload() | {"permissions": str(Permissions.all().value)}}
    else:
        return value
    for section, detail in details.items():
        data["resolved"].setdefault(section, {})[str(value.id)] = detail
    return str(value.id)
