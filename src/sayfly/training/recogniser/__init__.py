"""Train the low-rank changes that let Moonshine hear through rotors."""
