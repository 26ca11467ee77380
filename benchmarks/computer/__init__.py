"""How strong the computer players are, and how fast they and the engine run."""
