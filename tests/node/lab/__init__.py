"""A package, so that its virtual nodes end with its last test."""
