/* SPDX-License-Identifier: MIT-0 */
/* The Amiga's colours as they are now: the palette with its cycles, and the gradients and the colour reloads
 * as moves for the copper, all at one brightness. */
#pragma once

#include "core/engine/amiga/colours/aga-palette.h"
#include "core/engine/base/arena.h"
#include "core/engine/game/session.h"
#include "core/engine/pack/pack-colour-reloads.h"

typedef struct
{
  uint16_t brightness;
  bool follows_camera;
  bool has_border_gradient; /* OCS: one sets register 0, which is then black above and below the view */
  int16_t top;              /* the view's first raster line */
  uint16_t most_moves;
  int32_t camera_y; /* the camera position that the colour moves were made for */
  BlCopperMove *moves;
  const BlPackBand *top_bands[BL_MAX_PACK_GRADIENTS];
  uint16_t bplcon3; /* at rest on AGA, and otherwise 0 */
  bool has_reloads;
  const BlPackColourReload *next_reloads[BL_AMIGA_PLAYFIELDS]; /* the first below the view's top line */
  int32_t scroll_y[BL_AMIGA_PLAYFIELDS];                       /* at `camera_y` */

  /* Words of $0RGB. On AGA, the lower bits of all the pack's colours follow the upper bits of all. */
  uint16_t inks[(1 + BL_HAS (AGA)) * BL_TEXT_INKS];
  uint16_t palette[BL_HAS (AGA) ? 2 * BL_AGA_COLOURS : BL_AMIGA_COLOURS]; /* for the view's top line */
} BlAmigaColours;

void bl_amiga_colours_start (BlAmigaColours *colours, const BlPack *pack, int16_t top, BlArena *arena);

/* Notes where the view is. The colours go by this, since the world has jumped already when a picture fades
 * out. */
static inline void
bl_amiga_colours_follow (BlAmigaColours *colours, const BlWorld *world)
{
  colours->camera_y = world->camera.y.position;
  for (uint16_t i = 0; BL_HAS (COLOUR_RELOADS) && i < BL_AMIGA_PLAYFIELDS; i++)
    colours->scroll_y[i] = world->scroll[i].y;
}

/* Works out all colours afresh, for a brightness from 0 to BL_FULL_BRIGHTNESS. */
void bl_amiga_colours_light (BlAmigaColours *colours, const BlWorld *world, uint16_t brightness);

/* Brings the palette up to date after a cycle has moved. */
void bl_amiga_colours_cycle (BlAmigaColours *colours, const BlWorld *world);

/* Lists the moves again, after the view has moved up or down. Returns whether the palette has changed too. */
bool bl_amiga_colours_list_moves (BlAmigaColours *colours, const BlWorld *world);

/* Returns the instructions that the whole palette takes in a list. */
static inline uint16_t
bl_amiga_palette_instructions (const BlPackHeader *header)
{
  return bl_pack_is_aga (header) ? bl_aga_palette_instructions (header->colour_count) : header->colour_count;
}

/* Returns what a register shows on the view's top line, unless it has a gradient. */
static inline BlColour
bl_amiga_colours_get (const BlAmigaColours *colours, const BlPackHeader *header, uint16_t number)
{
  if (bl_pack_is_half_brite (header) && number >= BL_HALF_BRITE_REGISTERS)
    return bl_colour_from_rgb4 (bl_halve_rgb4 (colours->palette[number - BL_HALF_BRITE_REGISTERS]));
  return bl_colour_from_halves (
      colours->palette[number],
      colours->palette[(bl_pack_is_aga (header) ? header->colour_count : 0) + number]);
}
