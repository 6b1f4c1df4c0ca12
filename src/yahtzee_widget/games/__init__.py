"""Game, FreeForAll and Sheet as users hold them: the engine, plus saves, links and pictures."""
