# Seconds that each trial measures.
fio_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10, paper=60) }}"
# Twice the sandbox's memory, so that no platform can hold the file in its cache.
# In the manual: twice sandbox_memory, or 2GiB if that is unlimited; with a plus, except under smoke
fio_size: "{{ 2 * (sandbox_memory | isobench.testbed.memory_bytes or 1024**3) }}{{ campaign_profile | isobench.testbed.choose(smoke='', default='+') }}"
# The percentage of reads in the mixed patterns.
fio_read_share: 50
# Writes between two syncs; 0 is none but the last.
fio_sync_every: 0
fio_sync_call: fdatasync
# split gives each sequential job a part of the file.
fio_regions: split
# auto refills the write buffers where the test disk's filesystem may compress.
fio_buffers: auto
# fio's own default empties a buffered file's cache after each pass over it.
fio_invalidate: false
fio_final_sync: true
fio_engine: libaio

# Every combination of these lists is a case.
fio_patterns: "{{ campaign_profile | isobench.testbed.choose(smoke=['randread'], default=['read', 'write', 'randread', 'randwrite']) }}"
fio_block_sizes: "{{ campaign_profile | isobench.testbed.choose(smoke=['4k'], default=['4k', '128k']) }}"
fio_depths: [1]
fio_jobs: [1]
fio_direct: [true]
# disk is the test disk; root is the sandbox's own filesystem.
fio_targets: [disk]
