"""The drivers that need KVM, checked without it: against what upstream's source accepts, and by the real programs.

This shows that a runtime would accept what it is given. Only tests/node/lab shows that a guest then boots.
"""
