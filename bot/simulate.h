/* `dominobot simulate`: a match between CPU players, printed with open hands. */
#pragma once

/* argv[0] is the subcommand's name. Returns the exit status: 2 for bad usage. */
int simulate_main(int argc, char **argv);
