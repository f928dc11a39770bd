"""Records of what isobench plans and starts. They show only that nothing has changed, and not that anything is right.

After a change that is meant to alter them, run `make golden` and read the diff of tests/golden/recorded.
"""
