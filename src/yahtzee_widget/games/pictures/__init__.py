"""What is shown where no widget runs: text, SVG and pages to print."""
