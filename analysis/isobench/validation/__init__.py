"""Whether a node is fit to ship, from the campaign that `playbooks/validate.yml` ran on it."""
