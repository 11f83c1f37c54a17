"""Makes levels.json from molecules.tsv. It needs RDKit, which the game itself does not."""
