"""The web page's Python, which runs in the browser: it turns presses into calls to the Session,
and the answers into HTML. Start with game.py.

Nothing here needs a browser, so the tests run it as it is.
"""
