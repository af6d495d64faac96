/* `dominobot run` and `dominobot play`: the two that start a front end. */
#pragma once

int run_main(int argc, char **argv);
int play_main(int argc, char **argv);
