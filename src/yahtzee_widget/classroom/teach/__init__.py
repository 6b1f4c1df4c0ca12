"""What the teacher's page asks of Python. It keeps nothing: the page has the drafts."""
