"""Exercises, quizzes and puzzles, how they are marked, and what a class hands in."""
