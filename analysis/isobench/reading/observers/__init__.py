"""What observers left beside a trial's output. The controller imports this too, so it stays light."""

SLOWING = frozenset({"coverage", "hap", "profile", "syscalls"})
