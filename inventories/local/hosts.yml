all:
  hosts:
    localhost:
      ansible_connection: local
