snapshot_data: "{{ campaign_profile | isobench.testbed.choose(smoke=['16MiB'], default=['idle', '128MiB']) }}"
# true empties the node's page cache ahead of the restore, so that the snapshot comes from the disk.
snapshot_cold: [false]
# In the manual: As for `startup_kernel`
snapshot_kernel: "{{ 'general' if image_kernel_file | default('') or image_kernel_source | default('') else 'minimal' }}"
