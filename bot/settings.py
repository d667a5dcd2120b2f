from pathlib import Path

from pydantic import AliasChoices, Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.language import Language


class Settings(BaseSettings):
    """What the host sets in `.env` or the environment. Clubs choose the rest with `/setup`."""

    model_config = SettingsConfigDict(
        env_prefix="SABOT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr | None = Field(
        default=None, validation_alias=AliasChoices("SABOT_TOKEN", "DISCORD_TOKEN")
    )
    database: Path = Path("sabot.db")
    language: Language = Language.ENGLISH
    """Of the command line's messages."""

    @field_validator("database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return path.expanduser()

    @field_validator("language", mode="before")
    @classmethod
    def _in_any_case(cls, code: str) -> str:
        return code.strip().lower()
