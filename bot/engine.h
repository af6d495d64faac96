/* `dominobot engine`: the CPU player over standard input and output (docs/cpu.md). */
#pragma once

/* argv[0] is "engine". Returns the exit status: 2 for bad usage, 1 if input or output fails. */
int engine_main(int argc, char **argv);
