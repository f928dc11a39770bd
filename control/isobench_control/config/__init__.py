"""Settings, profiles and the choice of platforms, read from Ansible's variables."""
