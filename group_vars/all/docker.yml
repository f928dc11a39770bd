platform_docker:
  driver: docker
  components:
    docker: [dockerd]
    docker_cli: [docker]
    containerd: [containerd, containerd-shim-runc-v2]
    runc: [runc]
  needs: [namespaces]
  options: {network: bridge, data: volume}
  choices:
    network: [bridge, host]
    data: [volume, layered]

platform_docker_host: {options: {network: host}}
platform_docker_layered: {options: {data: layered}}
