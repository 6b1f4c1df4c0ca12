"""Runs a pupil's code, for `Exercise.function` and `Exercise.bot`. No page of the site has this."""
