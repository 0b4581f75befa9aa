/* SPDX-License-Identifier: MIT-0 */
/* A patch is an area of a bitmap that must be drawn or copied again: some lines of neighbouring columns of
 * tiles. It names places in memory and in the map, so it stays right however far the ring has moved since. */
#pragma once

#include <stdint.h>

typedef struct
{
  uint32_t map;     /* in grids: the word of its top left tile */
  uint16_t skipped; /* the rows of its top tiles that lie above it; a row is a line of one bitplane */
  uint16_t size;    /* BLTSIZE */
  uint32_t offset;  /* in a bitmap */
} BlPatch;

/* A list of them. Its memory has room for one more after `end`. */
typedef struct
{
  BlPatch *first;
  BlPatch *end;
} BlPatches;
