- name: Declare compile
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: compile
      description: The time to build Linux in its smallest configuration
      packages: [bc, bison, flex, gcc, libc6-dev, linux-source, make]
      build:
        # The largest parts that this configuration does not build are left out.
        script: |
          mkdir /usr/src/linux; cd /usr/src/linux
          tar -xf ../linux-source-*.tar.xz --strip-components=1; rm -r ../linux-*
          rm -r tools/perf tools/testing
          find $(ls -d arch/*/ | grep -vx arch/x86/) Documentation sound \
            drivers/gpu drivers/net drivers/scsi drivers/media drivers/staging drivers/infiniband \
            ! -type d ! -name 'Kconfig*' ! -name 'Makefile*' ! -name Kbuild -delete
          find . -type d -empty -delete
      uses: [fork]
      settings:
        goals:
          description: >-
            What is built: vmlinux is the whole kernel, and prepare only the build's own tools and headers.
          each: goal
          type: choice
          choices: [vmlinux, prepare]
        jobs:
          description: The number of make's jobs, or auto for one on each vCPU.
          type: integer
          most: 4096
          auto: vcpus
        targets:
          description: >-
            Where the results are written: disk is the test disk, and root is the sandbox's own filesystem.
          each: target
          type: choice
          choices: [root, disk]
      derived:
        make: "['make', '--silent', '--directory=/usr/src/linux', 'O=' ~ ('/data' if target == 'disk' else '/work') ~ '/out']"
        needed: 150000000 * jobs
        seconds: 30 if goal == 'prepare' else 30 + 240 // ([jobs, vcpus] | min)
      env: {KBUILD_BUILD_TIMESTAMP: "@1700000000", KBUILD_BUILD_USER: isobench, KBUILD_BUILD_HOST: isobench}
      case: "{goal}-j{jobs}-{target}"
      target: "{target}"
      space: 200MiB
      memory: "{needed}"
      memory_grows: true
      duration: "{seconds}"
      setup: "{make} tinyconfig"
      command: "{make} --jobs={jobs} {goal}"
