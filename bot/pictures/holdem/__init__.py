from bot.pictures.holdem.scene import SeatScene, TableScene
from bot.pictures.holdem.table import draw_hole, draw_table

__all__ = ["SeatScene", "TableScene", "draw_hole", "draw_table"]
