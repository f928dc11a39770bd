# The first of these in a play checks it all; the later ones do nothing.
- name: Check every node's settings # noqa: run-once[task]
  isobench.testbed.isobench_preflight:
  register: isobench_preflight # noqa: var-naming[no-role-prefix]
  run_once: true
