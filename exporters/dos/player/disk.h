/* SPDX-License-Identifier: MIT-0 */
/* Gives the loader its files: it defines bl_loader_fetch() and bl_loader_refuse(). A missing file ends the
 * program with a message. */
#pragma once

#include "core/engine/loader/loader.h"

#define DISK_IS_DAMAGED " is damaged."

/* Levels from this number on are the twins of level-file.h. */
void disk_set_pack_count (uint16_t count);

/* Returns the size of the whole file, which may hold a level and its twin. */
uint32_t disk_file_bytes (uint16_t file);

/* Call it when nothing more will be read for a while. */
void disk_close (void);
