"""A dice lab: roll some dice many times, and set the tally beside the exact chances."""
