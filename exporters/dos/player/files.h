/* SPDX-License-Identifier: MIT-0 */
/* The game's files. One that is missing, damaged or too large for the memory ends the program with a message.
 */
#pragma once

#include "core/engine/game/checksum.h"
#include "exporters/dos/player/video/frame.h"

typedef struct
{
  BlPack pack;  /* its graphics are the directory of its stamps */
  BlFar buffer; /* to compose frames in, or 0 in Mode X */
  uint8_t border;
} Level;

/* Returns 0 if there is none. It must come first. */
BlFar files_load_script (void);

/* Looks at every level, so that a refusal comes before the game and not in the middle of it. Returns the pack
 * to start with. */
uint16_t files_check_levels (bool wants_composite);

/* By its number as a pack. It takes the place of what `level` held. */
void files_load_level (Level *level, uint16_t number);

/* `sums` is NULL unless the script asks for them. */
void files_write_stats (uint32_t frames, FrameCounts counts, const BlChecksums *sums);
