argument_specs:
  settings:
    short_description: The settings that all playbooks share
    options:
      campaign_profile:
        type: raw
        default: default
        description: >-
          `smoke`, `default` or `paper`. It only chooses defaults. `quick` is `smoke` with 10 repetitions.
      campaign_platforms:
        type: list
        elements: str
        description: >-
          The platforms to run, in the words that `-l` takes for them, such as `native,podman` or `containers:!docker`.
          Without it, every default platform runs. Platforms named with `-l` replace the inventory's value.
      campaign_name:
        type: raw
        default: the playbook and the time
        description: >-
          The same name again follows, resumes or lengthens the campaign. Other settings, pins or hardware are
          refused.
      campaign_results_dir: {type: raw, default: analysis/results, description: On the controller}
      campaign_repetitions: {type: raw, description: Blocks. A median needs 6 for an interval.}
      campaign_precision:
        type: raw
        description: >-
          Such as `2%`: blocks are added until every headline median's 95% interval is within that share of it. The
          controller adds them, so it must be following.
      campaign_max_repetitions: {type: raw, description: Where that adding stops}
      campaign_seed: {type: raw, default: 'random, recorded', description: Decides the run order}
      campaign_deadline: {type: raw, description: '`14h`, or an ISO 8601 time. No block starts that is expected to end after it.'}
      campaign_time_limit:
        type: raw
        default: 10 minutes, plus three times the case's duration
        description: >-
          A command that takes longer fails its trial
      campaign_reset:
        type: raw
        description: >-
          Before each trial, sync and drop the node's page cache; `none`; or
          [`reboot`](nodes.md#rebooting-between-trials)
      campaign_retry: {type: raw, description: 'Once the planned trials are done, [try each failed one again](faults.md#retrying), once'}
      campaign_observers: {type: raw, description: 'What [watches](observers.md) each trial from the host'}
      sandbox_vcpus: {type: raw, description: 'A number, or `all`'}
      sandbox_memory:
        type: raw
        description: >-
          A size; or `unlimited`, which gives a VM three quarters of the node's. Left to the profile, it grows for a
          size that follows the last-level cache.
      sandbox_instances: {type: raw, description: '[How many](#instances) run at once'}
      sandbox_numa:
        type: raw
        description: >-
          `local` keeps CPUs and memory on one NUMA node, and `all` vCPUs are then that node's. `interleave` spreads
          both over all. `inherit` sets no policy.
      sandbox_huge_pages:
        type: raw
        description: >-
          [Transparent huge pages](method.md#huge-pages), in the host and in a guest: `never`; `always`, which the node
          must be set or tuned to; or `inherit`, each kernel's own default
      sandbox_spare_cpus:
        type: raw
        description: >-
          Further host CPUs for the threads of a VMM that are no vCPU, such as those that do its I/O. All instances
          share them, and other platforms leave them idle.
      pin_set: {type: raw, default: packaged, description: 'A set, or the path of a lock'}
      pin_overrides: {type: raw, description: 'By component, your own `version`, `url` and `sha256` or `sha512`, as text'}
      pin_refresh: {type: raw, description: Rebuild the images and accept the packages that are installed now}
      pin_accept_unknown: {type: raw, description: 'Components whose first download is trusted though no digest is known, such as `osv`'}
      artifact_cache_dir: {type: raw, default: isobench in $XDG_CACHE_HOME or ~/.cache, description: On the controller}
      artifact_offline: {type: raw, description: Release files come from the cache alone. apt is not affected.}
      image_build_host: {type: raw, default: the first node, description: Where images are built; it needs root and Debian's archive}
      image_mirror: {type: raw, default: mmdebstrap's, description: A Debian mirror}
      image_maven_url: {type: raw, default: Maven Central, description: 'A Maven repository, for the libraries of `memcached`'}
      image_snapshot_url:
        type: raw
        description: >-
          A service laid out like Debian's snapshot archive, for rebuilding a locked image
      image_kernel_source:
        type: raw
        description: >-
          Builds the guest kernel, with Debian 13's compiler: `debian` from its source package, or `kernel.org` from
          the pin of `linux`. The config is `roles/guest_kernel/files/config`.
      image_kernel_fragments:
        type: raw
        description: >-
          Files of `CONFIG_` lines, applied over that config. A line that does not survive `make olddefconfig` stops
          the build.
      image_kernel_file:
        type: raw
        description: >-
          Your own `vmlinux` or bzImage. It gets no modules, so it needs that config's drivers and filesystems built
          in.
      image_rootfs_file:
        type: raw
        description: >-
          Your own tar archive, in place of Debian's userland on every platform. It needs bash 5, the coreutils and
          the benchmark's programs.
      testbed_prefix: {type: raw, description: isobench's folder on the node. Its path must contain `isobench`.}
      testbed_disk_dir: {type: raw, default: PREFIX/scratch, description: A folder on the disk to measure}
      testbed_disk_device: {type: raw, description: 'A [blank device](nodes.md#disks) to measure in its place'}
      testbed_disk_confirm:
        type: raw
        description: >-
          That device's name again, to allow formatting it
      testbed_peer:
        type: raw
        description: >-
          A node's [peer](fleets.md#peers), or `none`
      testbed_interface: {type: raw, description: This machine's interface towards its peer or its node}
      testbed_patience: {type: raw, description: 'How long a node may be [silent](fleets.md#when-a-node-fails) before the play goes on without it'}
      tuning_advised: {type: raw, description: Take all the advice below that the node can}
      tuning_governor:
        type: raw
        description: >-
          One of the driver's governors, for each cpufreq policy. Advised: `performance`.
      tuning_turbo:
        type: raw
        description: >-
          `on` or `off`, through `intel_pstate`'s `no_turbo`, or the `boost` of `amd-pstate` and `acpi-cpufreq`.
          Advised: `off`.
      tuning_smt: {type: raw, description: '`off`; or `on`, if it is on already. Advised: `off`.'}
      tuning_cstates: {type: raw, description: 'The deepest idle state of each CPU, such as `POLL` or `C1`; or `all`. Advised: `C1`.'}
      tuning_transparent_huge_pages:
        type: raw
        description: >-
          The host's mode: `always`, `madvise` or `never`
      tuning_reserved_huge_pages: {type: raw, description: 'A size: that much in 2 MiB pages on each NUMA node'}
      tuning_numa_balancing: {type: raw, description: '`on` or `off`. Advised: `off`.'}
      tuning_ksm: {type: raw, description: '`on` or `off`. Advised: `off`.'}
      tuning_swap: {type: raw, description: '`off`, as advised, for every swap area. Each comes back with its priority.'}
      tuning_irq_affinity:
        type: raw
        description: >-
          `away`, as advised, stops irqbalance and moves what interrupts the kernel allows off the sandboxes' CPUs
      tuning_upgrade_timers: {type: raw, description: '`off`, as advised, stops `apt-daily.timer` and `apt-daily-upgrade.timer`'}
      all_benchmarks:
        type: raw
        description: >-
          Benchmarks' names and [workload files](extending.md#your-own-workload). `all` is every benchmark but
          `command`.
      syscalls_benchmarks: {type: raw, description: 'What `syscalls.yml` runs, listed as in `all_benchmarks`'}
      hap_benchmarks: {type: raw, description: What `hap.yml` runs}
      coverage_benchmarks: {type: raw, description: What `coverage.yml` runs}
      provision_benchmarks: {type: raw, description: 'Whose images `provision.yml` installs, listed in the same way'}
      teardown_packages: {type: raw, description: '`false` keeps the packages'}
      observer_profile_rules: {type: raw, description: 'Your [rules](#profile) for samples'}
      observer_subsystems:
        type: raw
        default: see group_vars/all/observers.yml
        description: >-
          By subsystem, the patterns of its functions' names
      hap_epss_file: {type: raw, description: '[Scores](#attack-profile) for functions'}
      coverage_reboot: {type: raw, description: 'Without it, a node that does not run that kernel is refused'}
      coverage_runtime: {type: raw, description: 'A command that takes less, and has no client, is repeated for this long'}
      coverage_kernel:
        type: raw
        description: >-
          Or `small`, which has only a virtual machine's drivers
      coverage_kernel_fragments: {type: raw, description: Files of further `CONFIG_` lines. No module is built.}
      coverage_directories:
        type: raw
        default: mm under smoke; else all
        description: >-
          Of the kernel's source. Headers count where their code is used.
      coverage_functions: {type: raw, description: 'Each gets `coverage_calls_NAME`, its calls above idle'}
