"""Work that a teacher sets, what a class hands in, its marks, and SCORM packages."""
