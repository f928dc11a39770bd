# An execution environment for AWX. From a clone:
#   python -m build && ansible-builder build --tag isobench
version: 3

images:
  base_image:
    name: python:3.13-slim

dependencies:
  python_interpreter:
    python_path: /usr/local/bin/python3
  ansible_core:
    package_pip: ansible-core>=2.19,<2.23
  ansible_runner:
    package_pip: ansible-runner>=2.4

options:
  package_manager_path: /usr/bin/apt-get

additional_build_files:
  - {src: dist/isobench-*.whl, dest: wheels}

additional_build_steps:
  append_final:
    - RUN apt-get update && apt-get install --yes --no-install-recommends openssh-client sshpass && rm -r /var/lib/apt/lists/*
    # The wheel holds the collection, and brings the two others that it uses.
    - COPY _build/wheels /tmp/wheels
    - RUN $PYCMD -m pip install --no-cache-dir /tmp/wheels/*.whl && rm -r /tmp/wheels
