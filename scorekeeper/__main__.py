from scorekeeper.cli.main import main

main()
