"""Fonts, translations and word lists, installed beside the code."""

from pathlib import Path

ASSETS = Path(__file__).parent
