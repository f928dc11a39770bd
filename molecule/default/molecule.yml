# Provisions this machine under a prefix of its own, twice, and then starts each installed runtime without isobench.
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
  playbooks:
    converge: ../../playbooks/provision.yml
    cleanup: ../../playbooks/teardown.yml
verifier:
  name: testinfra
scenario:
  test_sequence: [converge, idempotence, verify, cleanup]
