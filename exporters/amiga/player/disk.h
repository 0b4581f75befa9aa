/* SPDX-License-Identifier: MIT-0 */
/* Reads files from the root of the boot disk, one at a time, without AmigaDOS. A disk that cannot be read
 * ends the program with a message. */
#pragma once

#include <stdint.h>

/* `request` must be open on trackdisk.device. */
void disk_start (void *request);

/* Returns the file's size, or 0 if there is none. */
uint32_t disk_open (const char *name);
void disk_read (void *target, uint32_t bytes);

void disk_stop_motor (void);
