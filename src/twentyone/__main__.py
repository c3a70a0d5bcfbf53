from twentyone.cli import main

main(prog_name="twentyone")
