from isobench.cli import main

main(prog_name="isobench")
