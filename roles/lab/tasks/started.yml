- name: Install the emulator
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
    tasks_from: packages
  vars:
    artifact_packages: [qemu-system-x86, e2fsprogs, openssh-client]

- name: Look for the node's disk
  ansible.builtin.stat:
    path: "{{ lab_folder }}/disk.ext4"
    get_checksum: false
    get_mime: false
  register: __lab_disk

- name: Make the node's disk
  ansible.builtin.include_tasks: disk.yml
  when: not __lab_disk.stat.exists

- name: Start the emulator
  ansible.builtin.command:
    argv: "{{ ['/sbin/start-stop-daemon', '--start', '--chdir', lab_folder] + __lab_process + __lab_qemu + __lab_lan }}"
  vars:
    __lab_wire: socket,udp=127.0.0.1:{{ lab_partner_port }},localaddr=127.0.0.1:{{ lab_port }}
    __lab_lan: "{{ ['-nic', __lab_wire ~ ',model=virtio-net-pci,mac=52:54:00:00:00:02'] if lab_partner_port else [] }}"
    __lab_qemu:
      - --startas=/usr/bin/qemu-system-x86_64
      - --
      - -daemonize
      - -nodefaults
      - -display
      - none
      - -pidfile
      - "{{ lab_folder }}/qemu.pid"
      - -serial
      - file:console.log
      - -accel
      - tcg,thread=multi
      - -cpu
      - EPYC,+svm,+npt
      - -smp
      - "{{ lab_vcpus | string }}"
      - -m
      - "{{ lab_memory | replace('iB', '') }}"
      - -kernel
      - vmlinuz
      - -initrd
      - initrd.img
      - -append
      - root=/dev/vda rw console=ttyS0 systemd.firstboot=off systemd.wants=systemd-networkd.service
      - -drive
      - file=disk.ext4,format=raw,if=virtio,discard=unmap
      - -nic
      - user,model=virtio-net-pci,hostfwd=tcp:127.0.0.1:{{ lab_port }}-:22
      - -device
      - virtio-rng-pci
  register: __lab_start
  changed_when: __lab_start.rc == 0
  failed_when: __lab_start.rc != 0 and 'already running' not in __lab_start.stdout

- name: Wait for its SSH server
  ansible.builtin.wait_for:
    host: 127.0.0.1
    port: "{{ lab_port }}"
    search_regex: OpenSSH
    timeout: 600
    msg: The virtual node did not come up. Its console is in {{ lab_folder }}/console.log
