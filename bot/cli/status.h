/* `dominobot status`: how the bot is doing, for its host or for a monitor. */
#pragma once

int status_main(int argc, char **argv);
