"""One module for each subcommand. They import pandas only when run, which keeps `--help` quick."""
