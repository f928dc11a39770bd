dependencies: [isobench.testbed.settings]
