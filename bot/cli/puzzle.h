/* `dominobot puzzle`: a day's puzzle, in the words of the engine protocol. */
#pragma once

int puzzle_main(int argc, char **argv);
