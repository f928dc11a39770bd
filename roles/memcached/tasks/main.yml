- name: Declare memcached
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: memcached
      description: Throughput and latency of memcached under YCSB
      parser: ycsb
      packages: [memcached, default-jdk-headless]
      build:
        files:
          Memcached.java: >-
            {{ lookup('isobench.testbed.role_file', 'memcached/Memcached.java') }}
          WarmClient.java: >-
            {{ lookup('isobench.testbed.role_file', 'memcached/WarmClient.java') }}
        # The sha256 of each file whose sha1 matched Maven Central's.
        maven:
          site.ycsb:core:0.17.0: e1c64d09bfc642715428c2e53ec129b0a98a0e634ee32bf0ae77e5b4eebb3cda
          org.apache.htrace:htrace-core4:4.1.0-incubating: 5d45b7904857c3e4ad36b3bcc57be2d2c5f308c69b5f6a58bd86aa7d48a25ef6
          org.hdrhistogram:HdrHistogram:2.1.4: 8e68b9608ab107690350b904eab24087785f69218e5c6acd860d28116eded708
        script: javac -Werror -classpath core.jar Memcached.java WarmClient.java
      settings:
        runtime:
          description: The seconds that each trial measures.
          type: integer
        workloads:
          description: >-
            The YCSB workload: a, b, c or f.
          each: workload
          type: choice
          choices: [a, b, c, f]
        clients:
          description: The number of connections.
          each: clients
          type: integer
          most: 900
        records:
          description: The number of records, of 1 kB each.
          type: integer
          least: 1000
          most: 2000000000
        threads:
          description: The number of the server's threads, or auto for one on each vCPU.
          type: integer
          most: 256
          auto: vcpus
        warm_up:
          description: >-
            The seconds for which the same operations first run unmeasured, so that the client's JIT compiles them.
          type: integer
          least: 0
          former: 0
        rate:
          description: The operations a second that are sent whatever the server does, or 0 for a closed loop.
          type: integer
          least: 0
          optional: true
          former: 0
      derived:
        # The shares of reads, updates and read-modify-writes.
        mix: "{'a': [0.5, 0.5, 0], 'b': [0.95, 0.05, 0], 'c': [1, 0, 0], 'f': [0.5, 0, 0.5]}[workload]"
        megabytes: 16 + records // 600
        seconds: runtime + warm_up + 2 + records // 20000
        java: "'java -XX:+UseParallelGC -Xmx1g -classpath /usr/local/share/isobench:/usr/local/share/isobench/*'.split()"
        client: "['WarmClient', '-p', 'warmup=' ~ warm_up] if warm_up else ['site.ycsb.Client']"
        ycsb: >-
          ('-db Memcached -p workload=site.ycsb.workloads.CoreWorkload -p dataintegrity=true -p writeallfields=true').split()
          + ['-p', 'host=' ~ server, '-p', 'recordcount=' ~ records]
        # With `intended`, an operation is timed from when it was due.
        pace: "['-target', rate, '-p', 'measurement.interval=intended'] if rate else []"
      rate: "{rate}"
      case: "{workload}-c{clients}"
      duration: "{seconds}"
      memory: "{megabytes}MiB"
      server: memcached --user=root --threads={threads} --memory-limit={megabytes} --disable-evictions
      ports: [11211]
      threads: "{clients}"
      in_flight: "{clients}"
      load: "{java} site.ycsb.Client {ycsb} -load -threads 4"
      command: >-
        {java} {client} {ycsb} -t -threads {clients} {pace} -p requestdistribution=zipfian -p readproportion={mix[0]}
        -p updateproportion={mix[1]} -p readmodifywriteproportion={mix[2]} -p operationcount=2000000000
        -p maxexecutiontime={runtime} -p hdrhistogram.percentiles=50,95,99
      record:
        server: ^(memcached [\d.]+)
