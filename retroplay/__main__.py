from retroplay.cli.main import main

main()
