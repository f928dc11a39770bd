mmap_size: "{{ campaign_profile | isobench.testbed.choose(smoke='64MiB', default='512MiB', paper='1GiB') }}"
mmap_piece_sizes: "{{ campaign_profile | isobench.testbed.choose(smoke=['64k'], default=['4k', '16k', '64k', '256k', '1m']) }}"
mmap_munmap: "{{ campaign_profile | isobench.testbed.choose(smoke=[True], default=[True, False]) }}"
