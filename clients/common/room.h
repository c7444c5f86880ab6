/* How much more memory this process can fill. Linux lends more than it has and then kills the
 * borrower, so an allocation that succeeds proves nothing. */
#pragma once

/* In bytes: the least of what the machine, the process's limits and its cgroups leave. */
double host_room(void);

/* The last of those, from the /proc and /sys under `root`. Infinite if there is no limit. */
double room_in_cgroups(const char *root);

/* Lowers the process's limit on its data to what is left, so that an allocation beyond that fails
 * in time, whoever makes it. A later call takes a fresh look. */
void limit_to_room(void);
