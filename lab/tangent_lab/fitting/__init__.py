"""Offline searches and fits, which make the small tables that the bot plays with."""
