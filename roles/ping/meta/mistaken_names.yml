meant:
  ping_size: [ping_packetsize, ping_packet_size]
fixed: [ping_flood, ping_deadline, ping_preload]
