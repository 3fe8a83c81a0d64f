"""Studying word lists over days."""
