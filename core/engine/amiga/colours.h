/* SPDX-License-Identifier: MIT-0 */
/* The Amiga's colours as they are now: the palette with its cycles, and the gradients as moves for the
 * copper, all at one brightness. */
#pragma once

#include "core/engine/amiga/copper.h"
#include "core/engine/base/arena.h"
#include "core/engine/game/session.h"

typedef struct
{
  uint16_t brightness;
  bool follows_camera;
  bool has_border_gradient; /* a gradient sets register 0, which is then black above and below the view */
  int16_t top;              /* the view's first raster line */
  uint16_t most_moves;
  int32_t camera_y; /* the camera position that the colour moves were made for */
  BlCopperMove *moves;
  const BlPackBand *top_bands[BL_MAX_PACK_GRADIENTS];
  uint16_t palette[BL_AMIGA_COLOURS];
  uint16_t inks[BL_TEXT_INKS];
} BlAmigaColours;

void bl_amiga_colours_start (BlAmigaColours *colours, const BlPack *pack, int16_t top, BlArena *arena);

/* Works out all colours afresh, for a brightness from 0 to BL_FULL_BRIGHTNESS. */
void bl_amiga_colours_light (BlAmigaColours *colours, const BlWorld *world, uint16_t brightness);

/* Brings the palette up to date after a cycle has moved. */
void bl_amiga_colours_cycle (BlAmigaColours *colours, const BlWorld *world);

/* Lists the gradients' moves again, after `camera_y` has changed. */
void bl_amiga_colours_list_moves (BlAmigaColours *colours, const BlPack *pack);
