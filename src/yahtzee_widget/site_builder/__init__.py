"""Builds and serves the static site, and makes SCORM packages from its parts."""
