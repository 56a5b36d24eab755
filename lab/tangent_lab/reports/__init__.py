"""Turns results into tables, files and plots."""
