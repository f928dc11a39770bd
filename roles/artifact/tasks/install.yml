- name: Download release files
  ansible.builtin.include_tasks: download.yml
  vars:
    artifact_releases: "{{ artifact_wants | selectattr('kind', 'in', ['release', 'source']) | rejectattr('cached') }}"
  when: artifact_releases | length > 0

- name: Install distribution packages
  ansible.builtin.include_tasks: packages.yml
  vars:
    artifact_packages: "{{ artifact_wants | selectattr('kind', '==', 'package') | map(attribute='name') }}"
  when: artifact_packages | length > 0

- name: Build images
  ansible.builtin.include_tasks: images.yml
  vars:
    artifact_images: "{{ artifact_wants | selectattr('kind', '==', 'image') | rejectattr('cached') }}"
  when: artifact_images | length > 0

- name: Unpack into the node's store
  become: true
  isobench.testbed.isobench_send_artifact:
    want: "{{ item }}"
    prefix: "{{ testbed_prefix }}"
  loop: "{{ artifact_wants | selectattr('kind', 'in', ['release', 'image']) }}"
  loop_control:
    label: "{{ item.name }}"
