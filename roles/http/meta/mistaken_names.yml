meant:
  http_runtime: [http_duration, http_time, http_seconds]
  http_connections: [http_clients, http_concurrency]
  http_rate: [http_rps, http_qps]
# Proxies and the roles that install a web server have these.
unrelated: [http_proxy, http_port, http_host, http_user, http_password, http_proxy_env]
