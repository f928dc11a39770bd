- name: Make the node's folder
  ansible.builtin.file:
    path: "{{ lab_folder }}"
    state: directory
    mode: "0700"
  register: __lab_home

- name: Generate its keys
  ansible.builtin.command:
    argv: [ssh-keygen, -q, -t, ed25519, -N, "", -C, isobench-lab, -f, "{{ lab_folder }}/{{ item }}"]
    creates: "{{ lab_folder }}/{{ item }}"
  loop: [client_key, host_key]

- name: Trust its host key
  ansible.builtin.copy:
    content: "isobench-lab {{ lookup('ansible.builtin.file', lab_folder ~ '/host_key.pub') }}\n"
    dest: "{{ lab_folder }}/known_hosts"
    mode: "0600"

- name: Build its system
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
    tasks_from: images
  vars:
    artifact_images: ["{{ (image_archive | combine(__lab_recipe)) | isobench.testbed.image_want('lab') }}"]

- name: Make a folder to assemble it in
  become: true
  ansible.builtin.tempfile:
    state: directory
    path: /var/tmp
    prefix: isobench-lab-
  register: __lab_scratch

- name: Assemble the disk
  become: true
  vars:
    __lab_tree: "{{ __lab_system.path }}/tree"
  block:
    - name: Unpack the system
      isobench.testbed.isobench_send_artifact:
        want: "{{ (image_archive | combine(__lab_recipe)) | isobench.testbed.image_want('lab') }}"
        prefix: "{{ __lab_scratch.path }}"
      register: __lab_system

    - name: Configure it
      ansible.builtin.copy:
        src: etc
        dest: "{{ __lab_tree }}/"
        mode: "0644"
        directory_mode: "0755"

    - name: Give it its keys
      ansible.builtin.copy:
        src: "{{ lab_folder }}/{{ item.name }}"
        dest: "{{ __lab_tree }}/etc/ssh/lab_{{ item.name }}"
        mode: "{{ item.mode }}"
      loop:
        - {name: host_key, mode: "0600"}
        - {name: client_key.pub, mode: "0644"}

    - name: Take its kernel out
      ansible.builtin.copy:
        src: "{{ __lab_tree }}/{{ item }}"
        dest: "{{ lab_folder }}/{{ item }}"
        remote_src: true
        owner: "{{ __lab_home.uid }}"
        mode: "0600"
      loop: [vmlinuz, initrd.img]

    - name: Make the disk's file
      community.general.filesize:
        path: "{{ lab_folder }}/disk.partial"
        size: "{{ lab_disk_size }}"
        sparse: true
        owner: "{{ __lab_home.uid }}"

    - name: Copy the system into it
      community.general.filesystem:
        dev: "{{ lab_folder }}/disk.partial"
        fstype: ext4
        opts: -E lazy_itable_init=0 -d {{ __lab_tree }}
        force: true

    - name: Put the finished disk in place
      ansible.builtin.command:
        argv: [mv, "{{ lab_folder }}/disk.partial", "{{ lab_folder }}/disk.ext4"]
        creates: "{{ lab_folder }}/disk.ext4"

  always:
    - name: Remove the unpacked system
      ansible.builtin.file:
        path: "{{ __lab_scratch.path }}"
        state: absent
