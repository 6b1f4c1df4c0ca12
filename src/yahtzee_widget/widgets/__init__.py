"""The anywidget classes, which show controllers in a notebook. They hold no rules."""
