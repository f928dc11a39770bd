- name: Hold later runs to these versions
  become: true
  when: artifact_lock is not none and not ansible_check_mode
  block:
    - name: Make the folder of locks
      ansible.builtin.file:
        path: "{{ testbed_prefix }}/locks"
        state: directory
        mode: "0755"

    - name: Write the node's lock
      ansible.builtin.copy:
        content: "{{ artifact_lock | to_nice_json }}"
        dest: "{{ testbed_prefix }}/locks/{{ pin_set | lower }}.json"
        mode: "0644"
