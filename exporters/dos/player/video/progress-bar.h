/* SPDX-License-Identifier: MIT-0 */
/* A bar on the black screen between levels. It appears only in a load that is slow enough to need one. */
#pragma once

#include <stdint.h>

void progress_bar_start (uint32_t total_bytes);

/* It does nothing outside a load. */
void progress_bar_advance (uint32_t bytes);

/* Leaves the screen black. */
void progress_bar_end (void);
