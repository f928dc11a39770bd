"""A second machine as the load generator. The node's runner drives a service there, over the link that is measured."""
