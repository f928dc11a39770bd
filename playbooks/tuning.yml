- name: Audit the tuning, and change nothing
  hosts: all:!peers
  become: true
  tasks:
    - name: Read each knob
      isobench_tuning:
