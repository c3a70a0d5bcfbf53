"""The game in a browser: a page, the Python that fills it, and the build that packs them."""
