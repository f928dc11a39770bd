- name: Build and install the kernel, with all else that the campaign needs
  ansible.builtin.import_role:
    name: isobench.testbed.provision
  vars:
    isobench_boots_gcov: true

- name: Boot it once
  become: true
  when: not ansible_check_mode
  block:
    - name: Load it
      isobench.testbed.isobench_kexec:
        image: "{{ provision_result.state.images.gcov_kernel }}"
      register: __gcov_kernel_loaded

    - name: Hand the node over to it # noqa: no-handler
      ansible.builtin.reboot:
        reboot_command: systemctl kexec
        test_command: uname -r | grep -Fx {{ __gcov_kernel_loaded.release | quote }}
        reboot_timeout: 900
      when: __gcov_kernel_loaded is changed
