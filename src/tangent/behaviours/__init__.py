"""What to do: the selector, and one file a behaviour."""
