"""Results to take away: pages for paper, and rows for a spreadsheet."""
