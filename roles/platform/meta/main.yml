allow_duplicates: true
dependencies: [isobench.testbed.settings]
