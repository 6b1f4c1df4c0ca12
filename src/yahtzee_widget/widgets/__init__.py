"""The anywidget classes: traits and messages, and no rules."""
