/* SPDX-License-Identifier: MIT-0 */
/* The actors that an Amiga shows as hardware sprites. An actor is one while it shows one of their pictures.
 *
 * Such a picture is a BlPackBob of depth 2, or 4 for attached channels. Its image is columns of 16 pixels
 * from the left, each with the lines of bitplanes 0 and 1, and then any of 2 and 3. A line is a word of each.
 * Its mask is rows of one bitplane. */
#pragma once

#include "core/engine/pack/pack.h"

#define BL_SPRITE_CHANNELS_IN_PACK 8
#define BL_SPRITE_COLUMN_PIXELS 16
#define BL_SPRITE_COLUMN_BYTES 4 /* of one line on one channel */

typedef struct
{
  /* In grids: a word for each placed actor, with the first of its channels. The hero's is 0. Actors that
   * share a channel are never in view on the same lines, or on neighbouring ones. */
  uint32_t channels;

  uint16_t pictures; /* in tables: BlPackBob records, which follow those of the Bobs */
  uint16_t picture_count;
  uint16_t channel_count;
  uint16_t width_shift; /* a channel shows 1, 2 or 4 columns: 2 to this power */
  uint16_t colour_bank; /* their registers start at 16 times this */
  uint16_t most_strips; /* a strip is what one channel shows of one actor */

  /* No picture in the pack reaches further than these from its actor's foot. */
  uint16_t reach_across;
  uint16_t reach_up;

  uint16_t chains[BL_SPRITE_CHANNELS_IN_PACK + 1]; /* where each channel's starts in a buffer, and the end */
  uint16_t unused;
} BlPackSprites;

/* Returns NULL if the pack has none. */
static inline const BlPackSprites *
bl_pack_sprites (const BlPack *pack)
{
  return BL_HAS (SPRITES) && pack->header->sprites != 0 ? bl_pack_table (pack, pack->header->sprites) : NULL;
}

static inline uint16_t
bl_sprite_columns (const BlPackBob *picture)
{
  return (uint16_t) (picture->width + BL_SPRITE_COLUMN_PIXELS - 1) / BL_SPRITE_COLUMN_PIXELS;
}
