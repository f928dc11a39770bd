# The virtual node that `make lab-up` starts.
all:
  hosts:
    lab:
      ansible_host: 127.0.0.1
      ansible_port: "{{ lab_port }}"
      ansible_user: lab
      ansible_ssh_private_key_file: "{{ lab_folder }}/client_key"
      ansible_ssh_common_args: >-
        -F none -o IdentitiesOnly=yes -o HostKeyAlias=isobench-lab
        -o {{ ('UserKnownHostsFile="' ~ lab_folder ~ '/known_hosts"') | quote }}
      # Emulated, a build would take most of an hour.
      image_build_host: localhost
      sandbox_vcpus: 1
      coverage_kernel: small
