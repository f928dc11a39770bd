# All the default platforms, each tried with its own command.
verifier:
  directory: ${MOLECULE_PROJECT_DIRECTORY}/molecule/default/tests
