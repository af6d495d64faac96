/* `dominobot setup`: asks for the token, checks it with Telegram, and stores it. */
#pragma once

int setup_main(int argc, char **argv);
