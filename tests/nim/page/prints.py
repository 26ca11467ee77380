from spieltisch.page.games.prints import GamePrints

PRINTS = GamePrints()
