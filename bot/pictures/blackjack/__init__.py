from bot.pictures.blackjack.scene import HoldingScene, SeatScene, TableScene
from bot.pictures.blackjack.table import draw_table

__all__ = ["HoldingScene", "SeatScene", "TableScene", "draw_table"]
