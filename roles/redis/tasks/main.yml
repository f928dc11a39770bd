- name: Declare redis
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: redis
      description: Throughput and latency of Redis
      packages: [redis-server, sysbench, libhiredis1.1.0]
      build:
        files:
          redis.lua: "{{ lookup('isobench.testbed.role_file', 'redis/redis.lua') }}"
      settings:
        runtime:
          description: The seconds that each trial measures.
          type: integer
        clients:
          description: The number of connections.
          each: clients
          type: integer
          most: 900
        pipeline:
          description: The number of commands in flight on each connection.
          type: integer
          most: 10000
        get_share:
          description: The percentage of GET commands. The rest are SET.
          type: integer
          least: 0
          most: 100
        keys:
          description: The number of keys that are loaded.
          type: integer
          most: 2000000000
        value_size:
          description: The bytes in each value.
          type: size
        rate:
          description: The commands a second that are sent whatever the server does, or 0 for a closed loop.
          type: integer
          least: 0
          optional: true
          former: 0
      derived:
        options: >-
          ['/usr/local/share/isobench/redis.lua', '--host=' ~ server, '--keys=' ~ keys, '--value-size=' ~ value_size]
        needed: 20000000 + (keys * (100 + 1.25 * value_size)) | int
        seconds: runtime + keys // 200000
        commands: clients * pipeline
        pace: "['--rate=' ~ rate // pipeline] if rate else []"
      requires:
        rate % pipeline == 0: redis_rate must be a multiple of redis_pipeline.
      rate: "{rate}"
      in_flight: "{commands}"
      case: get{get_share}-p{pipeline}-c{clients}
      duration: "{seconds}"
      memory: "{needed}"
      server: redis-server --bind 0.0.0.0 --protected-mode no --save '' --appendonly no
      ports: [6379]
      threads: "{clients}"
      load: sysbench {options} prepare
      command: >-
        sysbench {options} --get-share={get_share} --pipeline={pipeline} --threads={clients} --time={runtime}
        {pace} --percentile=99 run
      fails_on: ^FATAL
      metrics:
        throughput: {pattern: '^throughput (\S+)', unit: op/s}
        latency_mean: {pattern: '^latency_mean (\S+)', unit: s, headline: false}
        latency_p99: {pattern: '^latency_p99 (\S+)', unit: s}
        get_share: {pattern: '^get_share (\S+)', unit: "%", headline: false}
      record:
        server: (\w+ version=[\d.]+)
