"""A campaign as one archive, for a paper's artifact. docs/hand-over-an-experiment.md describes its layout."""
