- name: Install the build tools
  ansible.builtin.import_tasks: packages.yml
  delegate_to: "{{ image_build_host }}"
  throttle: 1
  vars:
    __artifact_tools: [mmdebstrap, cpio, xz-utils, zstd, ca-certificates]

- name: Build into the cache
  become: true
  delegate_to: "{{ image_build_host }}"
  isobench_image:
    want: "{{ item }}"
    mirror: "{{ image_mirror }}"
    snapshot: "{{ image_snapshot_url }}"
  loop: "{{ artifact_images }}"
  loop_control:
    label: "{{ item.name }}"
