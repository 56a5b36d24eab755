"""Which buttons: driving, jumps, dodges, aerials and recovery."""
