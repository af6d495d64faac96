/* `dominobot check`: looks at the settings, the database, the token and the webhook, and says
 * what to do about each problem. It changes nothing, and is safe beside a running bot. */
#pragma once

int check_main(int argc, char **argv);
