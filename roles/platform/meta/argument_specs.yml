argument_specs:
  settings:
    short_description: Install a platform's pinned runtime. Each platform's own role imports this one.
    options:
      platform_role:
        type: str
        required: true
        description: The role whose catalogue holds the platform.
