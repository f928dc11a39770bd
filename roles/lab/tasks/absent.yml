- name: End the emulator
  ansible.builtin.command:
    argv: "{{ ['/sbin/start-stop-daemon', '--stop', '--retry', '30'] + __lab_process }}"
  register: __lab_stop
  changed_when: __lab_stop.rc == 0
  failed_when: __lab_stop.rc > 1

- name: Remove its disk and keys
  ansible.builtin.file:
    path: "{{ lab_folder }}/{{ item }}"
    state: absent
  loop:
    - disk.ext4
    - disk.partial
    - vmlinuz
    - initrd.img
    - client_key
    - client_key.pub
    - host_key
    - host_key.pub
    - known_hosts
    - console.log
    - qemu.pid
