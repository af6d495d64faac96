/* `dominobot engine`: the CPU player over standard input and output (docs/cpu.md). */
#pragma once

int engine_main(int argc, char **argv);
