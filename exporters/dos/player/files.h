/* SPDX-License-Identifier: MIT-0 */
/* The game's files. One that is missing, damaged or too large for the memory ends the program with a message.
 */
#pragma once

#include "core/engine/pack/pack.h"

typedef struct
{
  BlPack pack; /* its graphics are the directory of its blocks */
  void *world_memory;
  BlFar buffer; /* to compose frames in, or 0 in Mode X */
  uint8_t border;
} Level;

/* Returns 0 if there is none. It must come before any other file is loaded. */
BlFar files_load_script (void);

/* Looks at every level, so that a refusal comes before the game and not in the middle of it, and loads the
 * effects and the files that are kept. Returns the pack to start with. */
uint16_t files_check_levels (bool wants_composite);

/* Loads the pack of that number and its tunes, in place of what `level` held. */
void files_load_level (Level *level, uint16_t number);

void files_write_stats (const char *line);
