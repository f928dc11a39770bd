- name: Install Podman and its runtime
  ansible.builtin.import_role:
    name: isobench.testbed.platform
  vars:
    platform_role: podman

- name: Give Podman a configuration and an image store of isobench's own
  become: true
  when: isobench_provisioning is defined and not ansible_check_mode
  block:
    - name: Configure Podman
      ansible.builtin.copy:
        src: containers.conf
        dest: "{{ testbed_prefix }}/podman/"
        mode: "0644"
        directory_mode: "0700"

    - name: Load the userlands
      ansible.builtin.include_tasks: image.yml
      loop: "{{ provision_survey.state.userlands | rejectattr('files', 'contains', 'podman.id') | map(attribute='path') }}"
      loop_control:
        loop_var: __podman_userland
