"""The variables by which isobench's roles and plugins tell later tasks where the play has got to. None is a setting."""

# From the inventory plugin:
LIMIT = "isobench_limit"  # the platform words of -l
FOLDER = "isobench_folder"  # the checkout, or the folder that `isobench init` made

# From playbooks and roles:
VALIDATING = "isobench_validating"  # defined in a play that is a validation
PROVISIONING = "isobench_provisioning"  # defined while a platform's role works for a campaign, and not alone
PROGRAMS = "isobench_programs"  # the paths of the programs that platforms' roles have installed on their own
BOOTS_GCOV = "isobench_boots_gcov"  # defined while provisioning for a kernel that is about to be booted
PART = "isobench_part"  # what a study's second campaign adds to its name
SET_ASIDE = "isobench_set_aside"  # the cases that a study's other campaign runs
CASES = "workload_cases"  # those that the benchmark roles have declared so far

# The registered results of actions:
PREFLIGHT = "isobench_preflight"
STUDY = "isobench_study"
VALIDATION = "isobench_validation"
UNPACKED = "isobench_unpacked"
REPLAY = "isobench_replay"
RUN = "isobench_run"
STEPS_BEFORE_THE_RUN = ("provision_survey", "provision_result", "isobench_peer", "isobench_start")

NAMES = frozenset(
    {LIMIT, FOLDER, VALIDATING, BOOTS_GCOV, PART, SET_ASIDE, CASES, PREFLIGHT, STUDY, VALIDATION, RUN}
    | {PROVISIONING, PROGRAMS, UNPACKED, REPLAY, *STEPS_BEFORE_THE_RUN}
)
