argument_specs:
  settings:
    short_description: The settings of a replay
    options:
      replay_of:
        type: path
        description: >-
          A file that `isobench pack` wrote, or a campaign's folder.
      replay_trust:
        type: bool
        default: false
        description: >-
          Whether to run it. Its programs run as root on your nodes. Without this, the play only shows them, and fails.
