- name: Declare http
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: http
      description: Throughput and latency of nginx under wrk
      packages: [nginx]
      build:
        files:
          nginx.conf: "{{ lookup('isobench.testbed.role_file', 'http/nginx.conf') }}"
      uses: [fork]
      client: http
      settings:
        runtime:
          description: The seconds that each trial measures.
          type: integer
        connections:
          description: The number of connections.
          type: integer
          most: 900
        rate:
          description: The requests a second that are sent whatever the server does, or 0 for a closed loop.
          type: integer
          least: 0
          optional: true
        size:
          description: The size of the file that is served.
          type: size
        workers:
          description: The number of nginx's workers, or auto for one on each vCPU.
          type: integer
          most: 1024
          auto: vcpus
      case: "{size}-c{connections}"
      setup: [sh, -c, "head -c {size} /dev/urandom > /var/www/html/index.html"]
      server: nginx -c /usr/local/share/isobench/nginx.conf -g 'worker_processes {workers};'
      ports: [80]
      record:
        server: (nginx/[\d.]+)
