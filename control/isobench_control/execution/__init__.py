"""Starting, following, fetching and stopping a campaign."""
