"""Perfect solo play: the solver, and the strategy tables that it builds."""
