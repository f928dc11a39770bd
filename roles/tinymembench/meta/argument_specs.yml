# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: Memory bandwidth and latency
    description: It has no settings.
    options: {}
