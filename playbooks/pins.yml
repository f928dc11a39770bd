- name: Show the selected platforms' pins, without contacting a node
  hosts: all:!peers
  tasks:
    - name: Resolve the pins
      isobench_pins:
      register: __pins
