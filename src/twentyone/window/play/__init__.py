"""Play at a table: the Presenter that runs it, and the bars above the table."""
