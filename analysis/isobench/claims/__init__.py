"""A study's claims, and the verdicts that measurements give on them. docs/studies.md has the format."""
