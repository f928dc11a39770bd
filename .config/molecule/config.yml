# Every scenario provisions this machine twice, under a prefix of its own, and then starts real sandboxes.
# It would copy this tree into ~/.ansible, where the copy hides the tree and every other isobench from Ansible.
prerun: false
driver:
  name: default
  options:
    managed: false
    ansible_connection_options: {ansible_connection: local}
platforms:
  - name: localhost
provisioner:
  name: ansible
  env:
    ANSIBLE_CONFIG: ${MOLECULE_PROJECT_DIRECTORY}/ansible.cfg
  inventory:
    group_vars:
      all:
        testbed_prefix: /var/lib/isobench-molecule
        artifact_offline: true
        teardown_packages: false
        provision_benchmarks: [command]
        command_line: uname -r
        command_packages: [fio]
        pin_overrides: "{{ lookup('ansible.builtin.env', 'PIN_OVERRIDES') | default('{}', true) | from_json }}"
  playbooks:
    converge: ../../playbooks/provision.yml
    cleanup: ../../playbooks/teardown.yml
verifier:
  name: testinfra
  directory: ${MOLECULE_PROJECT_DIRECTORY}/molecule/tests
scenario:
  test_sequence: [converge, idempotence, verify, cleanup]
