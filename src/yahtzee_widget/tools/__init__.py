"""For developers: `run.py` calls these, and they need the lint group's packages."""
