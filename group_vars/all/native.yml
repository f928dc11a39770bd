platform_native:
  driver: native
