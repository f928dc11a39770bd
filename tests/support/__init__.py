"""What the tests of the controller, the runner and the node share."""
