- name: Transcode H.264 to H.265
  hosts: all:!peers
  roles: [ffmpeg, campaign]
