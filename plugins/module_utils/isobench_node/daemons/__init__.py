"""Checks of the node's own Docker and containerd, which are used as they run and never started or changed."""
