meant:
  redis_runtime: [redis_time, redis_duration, redis_seconds]
  redis_keys: [redis_keyspacelen, redis_keyspace]
  redis_value_size: [redis_data_size, redis_datasize]
  redis_pipeline: [redis_numreq]
  redis_get_share: [redis_ratio]
fixed: [redis_requests]
# The roles that install a server have these.
unrelated: [redis_maxclients, redis_max_clients]
