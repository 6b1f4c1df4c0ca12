"""A dice lab: roll some dice many times, and compare the tally with the exact chances."""
