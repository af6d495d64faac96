/* `dominobot simulate`: a match between CPU players, printed with open hands. */
#pragma once

int simulate_main(int argc, char **argv);
