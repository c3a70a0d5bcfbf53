"""Practice: questions on the chart and on counting, in the order that teaches fastest."""
