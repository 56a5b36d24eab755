"""The kinds of plan. Each proposes, varies and drives its own."""
