argument_specs:
  settings:
    short_description: The settings of memcached
    options:
      memcached_runtime: {type: raw, description: Seconds}
      memcached_warm_up: {type: raw, description: "Seconds of the same operations, unmeasured, for the client's JIT"}
      memcached_workloads:
        type: raw
        description: >-
          YCSB's `a`, `b`, `c` or `f`
      memcached_clients: {type: raw, description: Connections}
      memcached_records: {type: raw, description: Of 1 kB each}
      memcached_threads: {type: raw, description: The server's}
