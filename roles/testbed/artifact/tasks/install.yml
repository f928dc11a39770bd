- name: Download release files
  delegate_to: localhost
  vars:
    ansible_become: false
    __artifact_releases: "{{ __artifact_wants | selectattr('kind', '==', 'release') | rejectattr('cached') }}"
  when: __artifact_releases | length > 0 and not ansible_check_mode
  block:
    - name: Make the cache
      ansible.builtin.file:
        path: "{{ __artifact_releases[0].download | dirname }}"
        state: directory
        mode: "0755"

    - name: Download and verify
      ansible.builtin.get_url:
        url: "{{ item.url }}"
        dest: "{{ item.download }}"
        checksum: sha256:{{ item.sha256 }}
        mode: "0644"
        timeout: 60
      loop: "{{ __artifact_releases }}"
      loop_control:
        label: "{{ item.name }} {{ item.version }}"
      register: __artifact_download
      until: __artifact_download is succeeded or 'checksum' in __artifact_download.msg
      retries: 3
      delay: 3
      # The first node's download serves the others.
      throttle: 1

- name: Install distribution packages
  ansible.builtin.include_tasks: packages.yml
  vars:
    artifact_packages: "{{ __artifact_wants | selectattr('kind', '==', 'package') | map(attribute='name') }}"
  when: artifact_packages | length > 0

- name: Build images
  ansible.builtin.include_tasks: images.yml
  vars:
    artifact_images: "{{ __artifact_wants | selectattr('kind', '==', 'image') | rejectattr('cached') }}"
  when: artifact_images | length > 0

- name: Unpack into the node's store
  become: true
  isobench_install:
    want: "{{ item }}"
    prefix: "{{ testbed_prefix }}"
  loop: "{{ __artifact_wants | rejectattr('kind', '==', 'package') }}"
  loop_control:
    label: "{{ item.name }}"

- name: See what was installed
  ansible.builtin.import_role:
    name: provision
    tasks_from: survey
