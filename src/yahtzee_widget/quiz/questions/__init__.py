"""The kinds of question: what each one shows, and how it judges an answer."""
