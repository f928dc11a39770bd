platform_cloud_hypervisor:
  driver: cloud_hypervisor
  components: {cloud_hypervisor: [cloud-hypervisor]}
  needs: [kvm]
  guest: true
  options: {direct: true, multiqueue: true}

platform_cloud_hypervisor_cached: {options: {direct: false}}
platform_cloud_hypervisor_single_queue: {options: {multiqueue: false}}
