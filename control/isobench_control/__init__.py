"""What the Ansible plugins decide on the controller. Internal: playbooks and settings are the interface."""
