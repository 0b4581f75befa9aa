/* SPDX-License-Identifier: MIT-0 */
/* Actors as blitter objects, after Mark (1991), and the close terrain that covers them. */
#pragma once

#include "core/engine/amiga/bitmaps/playfield.h"
#include "core/engine/amiga/sprites/sprites.h"

/* Returns the words in a row of one bitplane. The blitter can mask off the word that a shift adds only in
 * channel A, so a Bob whose image shows outside its mask brings a blank one. */
static inline int16_t
bl_amiga_bob_words (const BlPackBob *picture)
{
  return (int16_t) ((uint16_t) (picture->width + 15) >> 4) + picture->has_own_mask;
}

/* Call it after the start of the actors' playfield. */
void bl_amiga_bobs_start (BlAmigaPlayfield *playfield, const BlPack *pack, BlArena *arena);

/* Draws the world's actors in the bitmap that the playfield has just drawn, and lists what they damage. Those
 * that are hardware sprites go to `sprites` instead. */
void bl_amiga_bobs_draw (BlAmigaPlayfield *playfield, BlAmigaSprites *sprites, const BlWorld *world);
