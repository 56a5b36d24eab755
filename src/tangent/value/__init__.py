"""The evaluator, and the named terms that it adds up."""
