"""All of the analysis that the controller may call. It is split by subject, since pandas is slow to import."""
