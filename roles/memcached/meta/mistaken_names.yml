meant:
  memcached_runtime: [memcached_time, memcached_duration, memcached_seconds, memcached_maxexecutiontime]
  memcached_records: [memcached_recordcount]
  memcached_clients: [memcached_threadcount]
  memcached_rate: [memcached_target]
fixed:
  [memcached_operationcount, memcached_requestdistribution, memcached_readproportion, memcached_updateproportion,
   memcached_fieldlength, memcached_fieldcount]
