# What `client: http` adds to a workload. The client's image has wrk and files/http.lua.
settings:
  runtime: {type: integer, default: 10, description: The seconds that each trial measures.}
  connections: {type: integer, default: 16, most: 900, description: The number of connections.}
  rate: {type: integer, default: 0, least: 0, optional: true, description: "The requests a second, or 0 for a closed loop."}
  path: {type: words, default: /, description: What is asked for with GET.}
derived:
  # wrk gives each thread the same number of connections, and drops the rest.
  wrk_threads: >-
    connections if rate else
    32 if vcpus >= 16 and connections % 32 == 0 else 16 if vcpus >= 8 and connections % 16 == 0 else
    8 if vcpus >= 4 and connections % 8 == 0 else 4 if vcpus >= 2 and connections % 4 == 0 else
    2 if connections % 2 == 0 else 1
  wrk_cpus: "[wrk_threads, 2 * vcpus] | min"
  wrk_path: path[0]
requires:
  path | length == 1 and path[0].startswith('/'): The path must start with a slash, and hold no space.
  rate == 0 or rate >= connections: The rate must give each connection a request a second. Lower the connections.
case: c{connections}
duration: "{runtime}"
threads: "{wrk_cpus}"
rate: "{rate}"
command: >-
  wrk --threads={wrk_threads} --connections={connections} --duration={runtime}s --timeout=30s
  --script=/usr/local/share/isobench/http.lua http://{server}:{port}{wrk_path} -- {rate} {connections} {runtime}
fails_on: ^FAILED
metrics:
  throughput: {pattern: '^throughput (\S+)', unit: op/s}
  latency_mean: {pattern: '^latency_mean (\S+)', unit: s, headline: false}
  latency_p50: {pattern: '^latency_p50 (\S+)', unit: s, headline: false}
  latency_p90: {pattern: '^latency_p90 (\S+)', unit: s, headline: false}
  latency_p99: {pattern: '^latency_p99 (\S+)', unit: s}
  latency_p99.9: {pattern: '^latency_p99\.9 (\S+)', unit: s, headline: false}
