syscall_seconds: "{{ campaign_profile | isobench.testbed.choose(smoke=0.1, default=1, paper=3) }}"
