/* `dominobot backup` and `dominobot restore`. */
#pragma once

int backup_main(int argc, char **argv);
int restore_main(int argc, char **argv);
