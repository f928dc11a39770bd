density_count: "{{ campaign_profile | isobench.testbed.choose(smoke=5, default=100, paper=1000) }}"
# all is the node's available memory, less a tenth of its total and at least 512 MiB.
density_memory: all
# In the manual: As for `startup_kernel`
density_kernel: "{{ 'general' if image_kernel_file | default('') or image_kernel_source | default('') else 'minimal' }}"
