"""The coach, the review and the chart, which open beside the table."""
