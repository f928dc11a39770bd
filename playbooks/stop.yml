- name: End the running campaign
  hosts: all
  become: true
  tasks:
    - name: Stop the runner and fetch its results
      isobench_stop:
