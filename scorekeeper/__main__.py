"""Starting the program."""

import gc
import sys

# A command makes many objects and little garbage. Searching them seldom saves a tenth of it.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    from scorekeeper.cli.main import run_program

    status = run_program(sys.argv[1:])
    gc.freeze()  # Nor are they searched on the way out.
    sys.exit(status)


if __name__ == "__main__":
    main()
