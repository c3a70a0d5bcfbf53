"""The dialog in which card pictures are chosen, checked and put right."""
