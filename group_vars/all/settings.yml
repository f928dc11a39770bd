# Defaults. Override them in the inventory or with -e; docs/settings.md explains each.
campaign_profile: default
campaign_name: null
campaign_results_dir: "{{ ansible_config_file | dirname }}/analysis/results"
campaign_repetitions: "{{ campaign_profile | choose(smoke=2, default=10) }}"
campaign_precision: null
campaign_max_repetitions: 50
campaign_seed: null
campaign_deadline: null
campaign_time_limit: null
campaign_reset: caches

sandbox_vcpus: "{{ campaign_profile | choose(smoke=1, default=2) }}"
sandbox_memory: "{{ campaign_profile | choose(smoke='256MiB', default='1GiB', paper='8GiB') }}"
sandbox_instances: 1
sandbox_numa: inherit
sandbox_huge_pages: inherit

pin_set: packaged
pin_overrides: {}
pin_refresh: false
pin_accept_unknown: []

artifact_cache_dir: "{{ lookup('ansible.builtin.env', 'XDG_CACHE_HOME') or '~/.cache' }}/isobench"
artifact_offline: false

image_build_host: "{{ ansible_play_hosts | first }}"
image_mirror: ""
image_maven_url: ""
image_snapshot_url: ""
image_kernel_source: null
image_kernel_fragments: []
image_kernel_file: null
image_rootfs_file: null

testbed_prefix: /var/lib/isobench
testbed_disk_dir: "{{ testbed_prefix }}/scratch"
testbed_peer: auto
testbed_interface: null

all_benchmarks: [all]
provision_benchmarks: [fio]
teardown_packages: true
