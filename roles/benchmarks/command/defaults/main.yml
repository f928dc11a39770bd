# Split into words as a shell would, but not run by one.
command_line: null
# Debian packages that the command needs.
command_packages: []
