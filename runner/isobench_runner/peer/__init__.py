"""A second machine as the far end. The node's runner drives a service there, over the link that is measured."""
