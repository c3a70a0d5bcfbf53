"""Every round and answer, kept in one SQLite file. docs/files.md describes its format."""
