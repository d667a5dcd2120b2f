from pathlib import Path
from typing import Literal

from pydantic import AliasChoices, Field, PositiveInt, SecretStr, field_validator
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

    backup_folder: Path | None = None
    """By default, `backups` beside the database."""
    backups_kept: PositiveInt = 14

    smtp_host: str | None = None
    smtp_port: int = Field(587, ge=1, le=65535)
    smtp_security: Literal["starttls", "tls", "none"] = "starttls"
    smtp_user: str | None = None
    smtp_password: SecretStr | None = None
    mail_from: str | None = None

    @field_validator("database")
    @classmethod
    def _from_home(cls, path: Path) -> Path:
        return path.expanduser()

    @field_validator("language", mode="before")
    @classmethod
    def _in_any_case(cls, code: str) -> str:
        return code.strip().lower()
