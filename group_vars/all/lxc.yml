platform_lxc:
  driver: lxc
  components: {lxc: [lxc-execute]}
  needs: [namespaces]
