/* `dominobot chats`: which chats are let in, and changing that. */
#pragma once

int chats_main(int argc, char **argv);
