"""The printable pages: a chart, a marked class, a simulation and a way of betting."""
