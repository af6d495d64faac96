/* `dominobot backup`. */
#pragma once

int backup_main(int argc, char **argv);
