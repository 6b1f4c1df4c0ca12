"""The `yahtzee-widget` command."""
