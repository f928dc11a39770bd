- name: Transcode H.264 to H.265
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.ffmpeg, isobench.testbed.campaign]
