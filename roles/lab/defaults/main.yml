lab_state: started
# Nested KVM is known to work under emulation with one CPU.
lab_vcpus: 1
lab_memory: 4GiB
lab_disk_size: 24GiB
lab_partner_port: 0
