"""JSON documents, safe writes, CSV and tables of results. docs/formats.md has the formats."""
