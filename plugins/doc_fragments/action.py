class ModuleDocFragment:
    DOCUMENTATION = r"""
options: {}
attributes:
  action:
    description: It is an action plugin, and so runs on the controller.
    support: full
  check_mode:
    description: It can run in check mode, where it changes nothing.
  connection:
    description: It contacts the host.
notes:
  - This is a step of isobench's roles, which are the interface that later versions keep.
  - Besides its options, it reads the host's settings. C(ansible-doc -t role isobench.testbed.settings) lists them.
"""
