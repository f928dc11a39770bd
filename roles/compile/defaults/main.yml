compile_goals: "{{ campaign_profile | isobench.testbed.choose(smoke=['prepare'], default=['vmlinux']) }}"
compile_jobs: auto
compile_targets: [root]
