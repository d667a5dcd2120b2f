from pathlib import Path

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    """What the host sets in `.env` or the environment. Clubs choose the rest with `/setup`."""

    model_config = SettingsConfigDict(
        env_prefix="SABOT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr | None = None
    database: Path = Path("sabot.db")
