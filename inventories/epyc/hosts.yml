# AMD EPYC servers, reached over SSH by root or a user who may sudo. docs/nodes.md explains the settings.
all:
  children:
    epyc:
      hosts:
        # epyc1: {ansible_host: HOST, ansible_user: LOGIN}
      vars:
        # Where images and test files go: a large local disk.
        testbed_prefix: /var/lib/isobench
        # true tunes each node while it measures. playbooks/tuning.yml shows what that would change.
        tuning_advised: false
        # A few cores share each L3 cache, and a sandbox gets those of one while it fits.
        # sandbox_vcpus: 4
