"""Makes the folder of static files. `web/build.py` runs it."""
