from twentyone.cli import main

main()
