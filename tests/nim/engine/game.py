from pygame_core.games import Game

GAME = Game(players=range(2, 3), variants=("short", "long"))
