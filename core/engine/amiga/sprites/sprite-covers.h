/* SPDX-License-Identifier: MIT-0 */
/* The hardware shows a sprite over all of its playfield. So where close terrain or another actor is in front,
 * the processor clears those pixels in the sprite's chain. */
#pragma once

#include "core/engine/amiga/sprites/sprite-channels.h"
#include "core/engine/game/camera/view.h"
#include "core/engine/pack/pack-sprites.h"

/* The actor that was last added to the chains. */
typedef struct
{
  int16_t x; /* in the view, of the first column that shows */
  int16_t top;
  int16_t bottom;
  int16_t columns;
  BlChipWord **ends; /* of the chains, from its first channel on */
  uint16_t width_shift;
  bool is_attached;
  bool is_cut;
} BlPlacedSprite;

/* The map and the masks of the actors' playfield, as they lie under the view. */
typedef struct
{
  BlFar cells; /* the word of the tile at the view's corner */
  BlFar sequences;
  BlFar masks;
  const BlTileAnimation *animation;
  const BlPackPlayfield *layout;
  int16_t phase_x; /* of that corner in the tile */
  int16_t phase_y;
} BlCloseTerrain;

/* `row_bytes` leads from one line of the other actor's mask to the next. */
void bl_sprite_cut_actor (BlPlacedSprite *sprite, const BlBob *other, const uint8_t *mask, int16_t row_bytes);

void bl_close_terrain_find (BlCloseTerrain *terrain, const BlWorld *world);
void bl_sprite_cut_close_terrain (BlPlacedSprite *sprite, const BlCloseTerrain *terrain);
