- name: Declare mysql
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: mysql
      description: Throughput and latency of MariaDB under sysbench's OLTP tests
      parser: sysbench
      packages: [mariadb-server, sysbench]
      uses: [fork]
      settings:
        runtime:
          description: The seconds that each trial measures.
          type: integer
        tests:
          description: >-
            sysbench's OLTP test: read_write or read_only.
          each: test
          type: choice
          choices: [read_write, read_only]
        threads:
          description: The number of the client's threads.
          each: threads
          type: integer
          most: 900
        tables:
          description: The number of tables.
          type: integer
          most: 1000
        rows:
          description: The number of rows in each table.
          type: integer
          least: 100
        buffer_pool:
          description: The size of InnoDB's buffer pool.
          type: size
          multiple: 1048576
        flush_log:
          description: >-
            The value of innodb_flush_log_at_trx_commit: 0, 1 or 2.
          type: integer
          least: 0
          most: 2
        targets:
          description: >-
            Where the files lie: disk is the test disk, and root is the sandbox's own filesystem.
          each: target
          type: choice
          choices: [disk, root]
        distribution:
          description: >-
            How rows are drawn: uniform, gaussian, pareto, or sysbench's own special, which favours 1% of them.
          type: choice
          choices: [uniform, special, gaussian, pareto]
          former: special
        warm_up:
          description: The seconds for which the same transactions run untimed after the load.
          type: integer
          least: 0
          former: 0
        log_buffering:
          description: >-
            True buffers the redo log. False leaves that to the server, which chooses differently on each platform.
          type: switch
          former: false
        restore:
          description: >-
            True makes the tables once and copies them for each trial that warms up for 5 s on the test disk.
            False always loads them.
          type: switch
          former: false
          matters: restored
        rate:
          description: The transactions a second that are sent whatever the server does, or 0 for a closed loop.
          type: integer
          least: 0
          optional: true
          former: 0
      derived:
        # In full, since docker_layered works in another folder.
        folder: "('/data' if target == 'disk' else '/work') ~ '/mysql'"
        # io_uring is not in every sandbox, and the server would choose differently in each.
        engine: >-
          ['--no-defaults', '--user=root', '--datadir=' ~ folder,
          '--innodb-use-native-aio=0', '--innodb-flush-method=O_DIRECT', '--innodb-buffer-pool-size=' ~ buffer_pool]
          + (['--innodb-log-file-buffering=ON'] if log_buffering else [])
        oltp: >-
          ['oltp_' ~ test, '--mysql-host=' ~ server, '--mysql-user=sbtest', '--mysql-password=sbtest',
          '--tables=' ~ tables, '--table-size=' ~ rows, '--rand-type=' ~ distribution]
        needed: buffer_pool + 120000000 + 1000000 * threads
        room: 500000000 + 800 * tables * rows
        # Loading leaves dirty pages, and its own choice of pages where not all fit. A copy has neither until it is warm.
        restored: restore and target == 'disk' and warm_up >= 5
        seconds: runtime + warm_up + (1 + tables * rows // 1000000 if restored else 2 + tables * rows // 100000)
        # As it shuts down, the server lists every page that loading has left in its buffer pool.
        making: >-
          ['sh', '-ec', 'mariadb-install-db "$@" --skip-test-db --force;'
          ' mariadbd "$@" --skip-networking --socket=/tmp/mysql.sock --innodb-flush-log-at-trx-commit=0'
          ' --innodb-buffer-pool-dump-pct=100 &'
          ' until [ -S /tmp/mysql.sock ]; do jobs > /dev/null; kill -0 $!; sleep 0.05; done;'
          ' mariadb --socket=/tmp/mysql.sock --execute="CREATE DATABASE sbtest";'
          ' sysbench oltp_read_write --mysql-socket=/tmp/mysql.sock --mysql-user=root'
          ' --tables=%d --threads=%d --table-size=%d --rand-type=%s prepare;'
          ' kill $!; wait $!' % (tables, tables, rows, distribution), 'sh'] + engine if restored else []
        # Loading leaves the redo log cached. Were it not, each write of a part of a page would first read that page.
        installing: >-
          'cat %s/ib_logfile0 > /dev/null' % folder if restored else 'mariadb-install-db "$@" --skip-test-db --force'
        creating: >-
          '' if restored else '"CREATE DATABASE sbtest;" '
        # A server on a copy reads those pages back in the background.
        loading: >-
          'while :; do state=$(mariadb --host=%s --user=sbtest --password=sbtest --skip-ssl --skip-column-names'
          ' --execute="SELECT variable_value FROM information_schema.global_status'
          ' WHERE variable_name = \'innodb_buffer_pool_load_status\'");'
          ' case $state in *completed*) break;; ""|Load*) sleep 0.1;; *) echo "$state" >&2; exit 1;; esac; done' % server
          if restored else 'sysbench "$@" --threads=%d prepare' % tables
        pace: "['--rate=' ~ rate] if rate else []"
      rate: "{rate}"
      case: "{test}-t{threads}-{target}"
      duration: "{seconds}"
      target: "{target}"
      space: "{room}"
      memory: "{needed}"
      dataset: "{making}"
      setup:
        - sh
        - -ec
        - >-
          {installing};
          printf '%s\n' {creating}"GRANT ALL ON sbtest.* TO sbtest IDENTIFIED BY 'sbtest';" > /tmp/init.sql
        - sh
        - "{engine}"
      server: >-
        mariadbd {engine} --innodb-flush-log-at-trx-commit={flush_log} --init-file=/tmp/init.sql --socket=/tmp/mysql.sock
        --bind-address=0.0.0.0 --skip-name-resolve --skip-ssl --max-connections=1000 --max-prepared-stmt-count=1000000
      ports: [3306]
      threads: "{threads}"
      in_flight: "{threads}"
      direct_files: [mysql/sbtest/*.ibd, mysql/ibdata*, mysql/undo*]
      load:
        - sh
        - -ec
        - '{loading}; [ {warm_up} = 0 ] || sysbench "$@" --threads={threads} --time={warm_up} run'
        - sh
        - "{oltp}"
      load_warmup: "{warm_up}"
      command: sysbench {oltp} --threads={threads} --time={runtime} {pace} --percentile=99 run
      record:
        server: "^Version: '(.*?)'"
