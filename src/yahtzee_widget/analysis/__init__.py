"""An analysis board: set any position, and see every choice ranked."""
