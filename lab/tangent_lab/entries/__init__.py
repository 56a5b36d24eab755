"""A tournament entry: the files that it holds, and the checks that it can play."""
