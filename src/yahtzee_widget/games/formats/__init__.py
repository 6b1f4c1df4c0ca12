"""Games as plain data, which saves and links are made of. docs/formats.md describes it."""
