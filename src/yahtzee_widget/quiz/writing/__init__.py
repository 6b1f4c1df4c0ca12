"""What people write: a teacher's text with its maths and dice, and numbers as they are typed."""
