"""Cards, rules, and a game with its history."""
