# Recipes. Changing one makes a new image.
image_archive:
  suite: trixie
  # The sha256 of each key file in debian-archive-keyring.
  keys:
    debian-archive-trixie-automatic: 8dbd0029697f8c9b009eeb9a153c6536b62ca031fa0a5b4cec74e8d718fccef6
    debian-archive-trixie-security-automatic: be1a7981908ab9010352131fcbf101a9556f6a61db76a19a1c146d31ef2d72d8
    debian-archive-trixie-stable: abced156a22aa8683b228299ac35c1ea51515eef900cec0e562f56716dfe3915

image_userland:
  kind: userland
  variant: essential

image_agent:
  kind: compiled
  packages: [binutils, musl-tools]
  files:
    agent.h: "{{ lookup('isobench.testbed.role_file', 'rootfs/agent/agent.h') }}"
    agent.c: "{{ lookup('isobench.testbed.role_file', 'rootfs/agent/agent.c') }}"
    evidence.c: "{{ lookup('isobench.testbed.role_file', 'rootfs/agent/evidence.c') }}"
    held_data.c: "{{ lookup('isobench.testbed.role_file', 'rootfs/agent/held_data.c') }}"
    job.c: "{{ lookup('isobench.testbed.role_file', 'rootfs/agent/job.c') }}"
    leftovers.c: "{{ lookup('isobench.testbed.role_file', 'rootfs/agent/leftovers.c') }}"
    output.c: "{{ lookup('isobench.testbed.role_file', 'rootfs/agent/output.c') }}"
    programs.c: "{{ lookup('isobench.testbed.role_file', 'rootfs/agent/programs.c') }}"
  script: musl-gcc -Os -Wall -Werror -static -s -Wl,--gc-sections -o out/agent *.c

# With these, isobench makes networks and disks on a node, and unpacks release files.
image_node_tools:
  kind: tree
  variant: essential
  packages: [bzip2, e2fsprogs, iproute2, iptables, kmod, mount, xz-utils, zstd]

# It also gets the package of each pin that has `tree: runtimes`. Without apparmor, Docker would confine nothing.
image_runtimes:
  kind: tree
  variant: essential
  packages: [apparmor, iptables, kmod, mount]

image_observers:
  kind: userland
  variant: essential
  packages: [bpftrace, linux-libc-dev, linux-perf, mawk, trace-cmd]

image_guest_kernel:
  kind: kernel
  packages: [linux-image-cloud-amd64, busybox-static]
  modules: [virtio_pci, virtio_mmio, virtio_blk, virtio_net, ext4, overlay]

image_source_kernel:
  kind: source_kernel
  packages: [bc, bison, busybox-static, flex, gcc, libc6-dev, libelf-dev, libssl-dev, make, xz-utils]
  config: "{{ lookup('isobench.testbed.role_file', 'guest_kernel/config') }}"

image_minimal_kernel:
  kind: source_kernel
  packages: [bc, bison, busybox-static, flex, gcc, libc6-dev, libelf-dev, linux-source, make, xz-utils]
  only_config: true
  config: "{{ lookup('isobench.testbed.role_file', 'guest_kernel/minimal.config') }}"

image_gcov_kernel:
  kind: gcov_kernel
  packages: [bc, bison, flex, gcc, kexec-tools, lcov, libc6-dev, libelf-dev, libjson-xs-perl, libssl-dev, linux-source,
             make, xz-utils]
  configs:
    small: "{{ lookup('isobench.testbed.role_file', 'gcov_kernel/small.config') }}"
    server: "{{ lookup('isobench.testbed.role_file', 'gcov_kernel/server.config') }}"

image_osv_agent:
  kind: compiled
  packages: [g++]
  files:
    agent.cc: "{{ lookup('isobench.testbed.role_file', 'osv/agent.cc') }}"
    libc.c: "{{ lookup('isobench.testbed.role_file', 'osv/libc.c') }}"
  script: gcc -O2 -Wall -Werror -fPIC -shared -o out/agent.so agent.cc libc.c -lstdc++
