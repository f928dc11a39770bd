# Intel Xeon servers, reached over SSH by root or a user who may sudo. docs/nodes.md explains the settings.
all:
  children:
    xeon:
      hosts:
        # xeon1: {ansible_host: HOST, ansible_user: LOGIN}
      vars:
        # Where images and test files go: a large local disk.
        testbed_prefix: /var/lib/isobench
        # true tunes each node while it measures. playbooks/tuning.yml shows what that would change.
        tuning_advised: false
        # On two sockets, keep a sandbox's memory beside its cores.
        # sandbox_numa: local
