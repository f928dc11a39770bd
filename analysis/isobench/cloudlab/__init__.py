"""From a CloudLab experiment's manifest to an Ansible inventory."""
