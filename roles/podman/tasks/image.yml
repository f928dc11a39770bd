- name: Point a Podman command at the image store
  ansible.builtin.template:
    src: podman.j2
    dest: "{{ testbed_prefix }}/podman/podman"
    mode: "0700"
  vars:
    __podman_platform: "{{ provision_survey.state.platforms.values() | selectattr('driver', '==', 'podman') | first }}"

- name: Import the userland
  containers.podman.podman_import:
    src: "{{ __podman_userland }}/archive"
    executable: "{{ testbed_prefix }}/podman/podman"
  register: __podman_imported

- name: Name the image
  containers.podman.podman_tag:
    image: "{{ __podman_imported.image.Id }}"
    target_names: ["localhost/isobench/{{ __podman_userland | basename }}"]
    executable: "{{ testbed_prefix }}/podman/podman"

- name: Record the image beside its userland
  ansible.builtin.copy:
    content: "{{ __podman_imported.image.Id }}"
    dest: "{{ __podman_userland }}/podman.id"
    mode: "0644"
