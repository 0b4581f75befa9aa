/* SPDX-License-Identifier: MIT-0 */
/* Reads the archive from the boot disk, without AmigaDOS. Its blocks follow each other, so the head never has
 * to visit the directory. A disk that cannot be read ends the program with a message. */
#pragma once

#include <stdint.h>

/* `request` must be open on trackdisk.device. `archive_start` is that of BlBootFields. */
void disk_start (void *request, uint16_t archive_start);

/* Reads from that position of the archive, but no further than the end of a block, and returns how many bytes
 * that were. The drive goes on to the next track meanwhile, if the bytes before `end` reach it. */
uint32_t disk_read (void *target, uint32_t position, uint32_t bytes, uint32_t end);

/* Stops the motor, and frees the memory of the tracks. It does nothing unless something has been read. */
void disk_rest (void);
