"""The rules alone: dice, boxes, sheets, moves and turns. Every value here is immutable."""
