"""A campaign as one archive, for a paper's artifact. docs/packs.md describes its layout."""
