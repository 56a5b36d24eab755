"""`python -m tangent_lab` is the `tangent` command."""

from tangent_lab.cli import main

if __name__ == "__main__":
    main(prog_name="tangent")
