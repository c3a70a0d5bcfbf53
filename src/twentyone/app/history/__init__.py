"""Every round and answer, kept in one SQLite file. docs/history.md describes its format."""
