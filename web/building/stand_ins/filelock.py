"""Stands in for filelock. In a browser, workers/storage.ts makes tabs take turns."""

from contextlib import AbstractContextManager, nullcontext


def FileLock(*_: object, **__: object) -> AbstractContextManager[None]:
    return nullcontext()
