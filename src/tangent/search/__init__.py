"""The anytime search. It knows no kind of plan and no term of the evaluator."""
