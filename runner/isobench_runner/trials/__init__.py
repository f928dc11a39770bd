"""The schedule, each trial, and the journal."""
