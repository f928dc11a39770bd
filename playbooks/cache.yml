- name: Show the pins
  ansible.builtin.import_playbook: pins.yml

- name: Fill the cache with their release files, for a site that is offline
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Download what is missing
      ansible.builtin.import_role:
        name: isobench.testbed.artifact
        tasks_from: download
      vars:
        artifact_releases: "{{ __pins.releases | rejectattr('cached') }}"
