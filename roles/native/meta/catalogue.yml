# yaml-language-server: $schema=../../../schemas/platform.schema.json
platform_native:
  driver: native
