"""What the modules do on a node outside a campaign. Standard library only, Python 3.10 or newer."""
