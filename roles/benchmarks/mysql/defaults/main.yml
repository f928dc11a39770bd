mysql_runtime: "{{ campaign_profile | choose(smoke=2, default=30) }}"
mysql_tests: "{{ campaign_profile | choose(smoke=['read_write'], default=['read_write', 'read_only']) }}"
mysql_threads: "{{ campaign_profile | choose(smoke=[2], default=[1, 8, 32], paper=[10, 30, 50, 70, 90, 110, 130, 160]) }}"
mysql_tables: "{{ campaign_profile | choose(smoke=1, default=3) }}"
mysql_rows: "{{ campaign_profile | choose(smoke=5000, default=100000, paper=1000000) }}"
mysql_buffer_pool: "{{ campaign_profile | choose(smoke='16MiB', default='256MiB') }}"
# innodb_flush_log_at_trx_commit. The papers used 0; the server's own default, 1, syncs every commit.
mysql_flush_log: 0
mysql_targets: [disk]
