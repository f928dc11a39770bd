DOCUMENTATION:
  name: memory_bytes
  short_description: Give a sandbox's memory in bytes
  description: Sizes are binary, so V(2G), V(2GB) and V(2GiB) are the same. Of several sizes, it gives the largest.
  author: The isobench maintainers
  options:
    _input:
      description: A size, V(unlimited), or a list of them, as C(sandbox_memory) takes.
      type: list
      elements: str
      required: true

EXAMPLES: |
  fio_size: "{{ 2 * (sandbox_memory | isobench.testbed.memory_bytes or 1024**3) }}"

RETURN:
  _value: {description: 'The bytes, or null if the memory is unlimited.', type: int}
