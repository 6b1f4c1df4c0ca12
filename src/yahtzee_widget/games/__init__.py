"""What is stored or sent: setups, saves, links and files. docs/formats.md describes them."""
