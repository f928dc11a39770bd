# OCI runtimes without an engine. Like variants, they run only when named.
platform_runc:
  driver: bare
  role: bare
  components: {runc: [runc]}
  needs: [namespaces]
  options: {runtime: runc}

platform_crun:
  driver: bare
  role: bare
  components: {crun: [crun]}
  needs: [namespaces]
  options: {runtime: crun}

# gvisor has no engine either.
platform_runsc: "{{ platform_gvisor | combine({'role': 'gvisor'}) }}"
