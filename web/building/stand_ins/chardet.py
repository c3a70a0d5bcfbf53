"""Stands in for chardet, which is most of a megabyte. In a browser only the game writes files."""

import json


def detect(data: bytes, **_: object) -> dict[str, str]:
    return {"encoding": json.detect_encoding(data)}
