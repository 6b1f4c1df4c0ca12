"""Each kind of exercise: what it shows, and how an answer is judged."""
