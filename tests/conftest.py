def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="write tests/golden/recorded anew, in place of checking it")
