# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: The time to build Linux in its smallest configuration
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      compile_goals:
        description:
          - 'What is built: vmlinux is the whole kernel, and prepare only the build''s own tools and headers.'
          - 'Default: `vmlinux`; smoke `prepare`'
        type: list
        elements: str
        choices:
          - vmlinux
          - prepare
        default:
          - vmlinux
      compile_jobs:
        description:
          - The number of make's jobs, or auto for one on each vCPU.
          - 'Default: `auto`'
        type: list
        elements: str
        default:
          - auto
      compile_targets:
        description:
          - 'Where the results are written: disk is the test disk, and root is the sandbox''s own filesystem.'
          - 'Default: `root`'
        type: list
        elements: str
        choices:
          - root
          - disk
        default:
          - root
