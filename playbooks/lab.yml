- name: Start or remove the virtual node
  hosts: localhost
  roles: [lab]
