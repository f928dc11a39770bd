namespace: isobench
name: testbed
version: 0.1.0
readme: README.md
authors: [The isobench maintainers]
description: A bare-metal testbed for containers, secure containers and hypervisors
license_file: LICENSE
tags: [infrastructure, linux, benchmark, containers, virtualization]
dependencies:
  community.general: ">=11.0.0"
  containers.podman: ">=1.17.0"
build_ignore:
  - ".*"
  - "*__pycache__"
  - "*.tar.gz"
  - analysis/results
  - benchmarks
  - collections/*/galaxy.yml # ansible-galaxy leaves out the file that this link leads to
  - context
  - dist
  - molecule
  - site
  - tests
