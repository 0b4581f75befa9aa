/* SPDX-License-Identifier: MIT-0 */
/* Moves the loading bar. It appears only once a load has proved long, so that a short one does not flash. */
#pragma once

#include <stdint.h>

/* Has the next load go on with the bar that the boot block has begun. */
void progress_continue_boot (void);

/* About so many bytes will be read. */
void progress_start (uint32_t bytes);
void progress_add (uint32_t bytes);
void progress_end (void);
