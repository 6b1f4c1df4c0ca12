"""What a person's stored games say of their play, and practice made from it."""
