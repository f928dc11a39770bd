argument_specs:
  settings:
    short_description: The settings of redis
    options:
      redis_runtime: {type: raw, description: Seconds}
      redis_clients: {type: raw, description: Connections}
      redis_pipeline: {type: raw, description: Commands in flight on each}
      redis_get_share: {type: raw, description: Percent of GETs; the rest are SETs}
      redis_keys: {type: raw, description: How many are loaded}
      redis_value_size: {type: raw, description: Bytes}
