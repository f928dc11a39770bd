"""Sandboxes: a driver for each kind of runtime, the agent's protocol, and their networks."""
