"""The node itself: cgroups, mounts, namespaces, disks, topology, tuning and its lock."""
