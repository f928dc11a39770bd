- name: Declare ping
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: ping
      description: The round-trip time of ICMP packets
      parser: ping
      packages: [iputils-ping]
      uses: [glibc]
      settings:
        count:
          description: The number of packets.
          type: integer
        interval:
          description: The seconds between two packets.
          type: seconds
        size:
          description: The bytes of payload in each packet.
          type: integer
          least: 16
          most: 65507
      derived:
        seconds: (count * interval) | round(3)
      case: icmp-{size}
      duration: "{seconds}"
      command: ping -4 -n -c {count} -i {interval} -s {size} {peer}
