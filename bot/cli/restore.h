/* `dominobot restore`. */
#pragma once

int restore_main(int argc, char **argv);
