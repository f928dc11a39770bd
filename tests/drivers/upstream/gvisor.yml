# From github.com/google/gvisor. Of runsc's flags, those about its platform, CPUs, files and network. The platforms are
# those that register themselves under pkg/sentry/platform.

# At release-20260817.0: runsc/config/flags.go and config.go.
"20260817.0":
  arguments:
    root: string
    platform: [systrap, ptrace, kvm, slimvm]
    network: [sandbox, host, none, plugin]
    file-access file-access-mounts: &access [exclusive, shared]
    overlay directfs cpu-num-from-quota: &switch ["true", "false"]
    overlay2: &overlay /none|(root|all):(memory|self|dir=/.*)(,.+)?/

# At release-20231023.0 and release-20240729.0, which Debian 13 has: runsc/config/flags.go.
"20231023": &with_systrap
  arguments:
    root: string
    platform: [systrap, ptrace, kvm]
    network: [sandbox, host, none]
    file-access file-access-mounts: *access
    overlay directfs cpu-num-from-quota: *switch
    overlay2: *overlay
"20240729.0": *with_systrap

# At release-20201208.0: runsc/config/flags.go. At release-20200127.0: runsc/main.go.
"20201208.0": &early
  arguments: {root: string, platform: [ptrace, kvm], network: [sandbox, host, none], file-access: *access, overlay: *switch}
"20200127.0": *early
