- name: Install the build tools
  ansible.builtin.import_tasks: packages.yml
  delegate_to: "{{ image_build_host }}"
  throttle: 1
  vars:
    __artifact_tools: [mmdebstrap, cpio, xz-utils, zstd, ca-certificates]

- name: Fetch Java libraries to the controller
  delegate_to: localhost
  vars:
    ansible_become: false
    ansible_python_interpreter: "{{ ansible_playbook_python }}"
  community.general.maven_artifact:
    group_id: "{{ item.maven.split(':')[0] }}"
    artifact_id: "{{ item.maven.split(':')[1] }}"
    version: "{{ item.maven.split(':')[2] }}"
    repository_url: "{{ image_maven_url or omit }}"
    dest: "{{ item.file }}"
    mode: "0644"
    timeout: 60
    verify_checksum: never # the build holds it to the pinned sha256
  loop: "{{ artifact_images | map(attribute='inputs', default=[]) | flatten | selectattr('maven', 'defined') }}"
  loop_control:
    label: "{{ item.maven }}"
  when: not ansible_check_mode
  throttle: 1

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
