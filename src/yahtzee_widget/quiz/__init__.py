"""Questions, quizzes, puzzles and worksheets, and how answers are marked."""
