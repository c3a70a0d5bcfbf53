"""Says truly why a folder gave no cards, and what to do about it."""

from twentyone.app.pictures import wording
from twentyone.app.pictures.file_names import PICTURE_SUFFIX
from twentyone.app.pictures.sizes import Sizes
from twentyone.app.pictures.source import Source, is_zip

FEW_PICTURES = 40


def why_no_deck(source: Source, sizes: Sizes) -> str:
    root = source.root
    pictures = [path for path in source.files if PICTURE_SUFFIX.search(path.name)]
    if sum(path.suffix.lower() in (".wmf", ".emf") for path in pictures) > len(pictures) / 2:
        return wording.only_metafiles(root)
    if faults := [path for path in pictures if path in sizes.faults]:
        return wording.none_readable(root, faults[0], sizes.faults[faults[0]])
    for path in pictures if len(pictures) < FEW_PICTURES else ():
        name = path.stem.lower()
        if path.suffix.lower() == ".svgz":
            return wording.one_svg_deck(path)
        says_sheet = any(word in name for word in ("sheet", "sprite", "atlas"))
        says_cards = any(word in name for word in ("card", "deck"))
        if (says_sheet and says_cards) or (
            (says_sheet or says_cards or len(pictures) == 1) and sizes.is_sheet(path)
        ):
            return wording.one_sheet(path)
    for path in source.files:
        if path.suffix.lower() == ".zip":
            return (wording.zip_in_a_zip if is_zip(root) else wording.only_a_zip)(root, path)
    if len(pictures) == 1:
        return wording.one_picture(root, pictures[0])
    return wording.nameless_pictures(root) if pictures else wording.no_pictures(root)
