"""A quiz, a game or a lesson as a SCORM 1.2 package, which reports to a gradebook."""
