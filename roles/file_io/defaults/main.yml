file_io_size: "{{ campaign_profile | isobench.testbed.choose(smoke='32MiB', default='256MiB', paper='1GiB') }}"
file_io_operations: "{{ campaign_profile | isobench.testbed.choose(smoke=['read'], default=['read', 'write']) }}"
file_io_block_sizes: "{{ campaign_profile | isobench.testbed.choose(smoke=['64k'], default=['4k', '64k', '1m'], paper=['4k', '16k', '64k', '256k', '1m']) }}"
# Whose page cache is emptied once the file has been written and read: none, guest, host or both.
file_io_drop: "{{ campaign_profile | isobench.testbed.choose(smoke=['both'], default=['both'], paper=['guest', 'host', 'both']) }}"
# reused measures in the sandbox that wrote the file, and fresh in a new one.
file_io_sandboxes: "{{ campaign_profile | isobench.testbed.choose(smoke=['reused'], default=['reused'], paper=['reused', 'fresh']) }}"
file_io_targets: [disk]
