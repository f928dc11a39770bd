"""The guides run on this machine, under the same prefix as the node tests."""

from node.conftest import node

__all__ = ["node"]
