/* SPDX-License-Identifier: MIT-0 */
/* What the inner loops are told, and the one thing that they ask of C. */
#include "exporters/dos/player/video/painters.h"

uint16_t painter_blocks;
uint16_t painter_buffer;
bool painter_is_latched;
const BlTileAnimation *painter_animation;
const BlPackPlayfield *painter_playfield;

uint32_t
chunky_animated_tile (uint16_t word)
{
  return bl_tile_animation_tile (painter_animation, painter_playfield, word);
}
