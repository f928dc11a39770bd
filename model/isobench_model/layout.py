"""Names in a campaign's folder, for the controller that writes it and the analysis that reads it."""

FORMAT = 1
METHOD = 2  # of a plan: it rises when the same playbook comes to measure something else
MANIFEST = "campaign.json"
ABSENT_NODES = "absent.json"
CLAIMS = "study.yml"
MEASUREMENTS = "measurements.csv"
OWN_STUDY = "study.playbook.yml"  # among the sources
SOURCES = "sources"  # a folder for the user's workload files, as they were
HOSTS = "hosts"  # a folder with a file for each machine, of the names and addresses that an anonymous pack leaves out
PACKED = "packed"  # in a replay: the campaign that it repeats
EARLIER = "earlier"  # a folder for files that had to make way

# In each node's folder:
JOURNAL = "journal.jsonl"
PLAN = "plan.json"
LOCK = "lock.yml"
PROVENANCE = "provenance.json"
EXPERIMENT = "experiment.json"
DEADLINE_MET = "ended_by_deadline_after"  # a key of the plan: so many trials


def stored_name(node: str) -> str:
    """What a node's folder and files are called."""
    return node.replace("/", "_")
