"""Prints a compilation database. The arguments are the compiler's command, then the files."""
import json
import os
import shlex
import sys

command, *files = sys.argv[1:]
json.dump([{"directory": os.getcwd(), "file": name,
            "arguments": [*shlex.split(command), "-c", name]} for name in files],
          sys.stdout, indent=1)
