"""Names in a campaign's folder, for the controller that writes it and the analysis that reads it."""

FORMAT = 1
MANIFEST = "campaign.json"
ABSENT_NODES = "absent.json"
CLAIMS = "study.yml"

# In each node's folder:
JOURNAL = "journal.jsonl"
PLAN = "plan.json"
