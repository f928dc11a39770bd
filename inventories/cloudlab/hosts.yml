# `isobench inventory MANIFEST > inventories/cloudlab/hosts.yml` writes this file. Or fill in the hosts from the
# experiment's List View. docs/cloudlab.md has the steps.
all:
  vars:
    # The scratch space that profile.py asks for. The root disk is small, and /proj is NFS.
    testbed_prefix: /mydata/isobench
  children:
    cloudlab:
      hosts:
        # node0: {ansible_host: HOST, ansible_user: LOGIN, testbed_interface: 10.10.1.1}
    # Optional: these run the network benchmarks' clients, over the experiment's LAN.
    peers:
      hosts:
        # peer0: {ansible_host: HOST, ansible_user: LOGIN, testbed_interface: 10.10.1.2}
