/* SPDX-License-Identifier: MIT-0 */
/* What a planner asks its back end to draw. A record for each tile would cost a 68000 more than the blit. */
#pragma once

#include <stdint.h>

typedef enum
{
  BL_RUN_ACROSS,
  BL_RUN_DOWN,
} BlRunDirection;

/* Tiles that are next to each other both in the map and in the buffer. */
typedef struct
{
  uint32_t map;       /* the first tile's number, as a byte offset into the pack's grids */
  uint32_t buffer;    /* the first tile's top left corner, as a byte offset into the buffer */
  uint16_t direction; /* BlRunDirection */
  uint16_t count;
} BlRun;
