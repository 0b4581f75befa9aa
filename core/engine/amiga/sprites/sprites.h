/* SPDX-License-Identifier: MIT-0 */
/* Actors as hardware sprites. Each channel reads a chain from chip memory: a line of control words and the
 * lines of a strip of an actor, then those of the next actor down the screen. The processor fills the chains,
 * in two buffers that take turns, and the copper only points the channels at them. */
#pragma once

#include "core/engine/amiga/screen.h"
#include "core/engine/amiga/sprites/sprite-covers.h"

/* What was last copied to a place in a buffer, and need not be again. */
typedef struct
{
  uint16_t picture; /* its offset in the tables, plus the strip's number; 0 if it is clipped or cut */
  uint16_t address; /* the low word */
} BlSpriteStrip;

typedef struct
{
  uint8_t *chains;
  BlSpriteStrip *strips; /* in the order of their placing, and then blank ones */
  BlSpriteStrip *strips_end;
} BlSpriteBuffer;

typedef struct
{
  BlPlacedSprite placed;
  const BlPackSprites *layout; /* NULL if no actor is a sprite */
  const BlAmigaScreen *screen;
  BlSpriteBuffer *drawn;
  BlSpriteBuffer *shown; /* by the last copper list: `drawn`, or the other with what a box leaves of it */
  uint16_t box_opening;  /* the box for which `shown` was cut */
  BlSpriteBuffer buffers[2];

  /* These hold while one picture is drawn. */
  BlView view;
  BlFar graphics;
  BlFar channels;
  BlActor *const *actors_end;
  int32_t reach_up; /* once a foot is this far below a sprite, no later actor can cover it */
  BlSpriteStrip *next_strip;
  BlChipWord *ends[BL_SPRITE_CHANNELS];
  BlCloseTerrain terrain; /* its layout is NULL if there is none */
} BlAmigaSprites;

static inline bool
bl_amiga_has_sprites (const BlAmigaSprites *sprites)
{
  return BL_HAS (SPRITES) && sprites->layout != NULL;
}

void bl_amiga_sprites_start (BlAmigaSprites *sprites, const BlPack *pack, const BlAmigaScreen *screen,
                             BlArena *arena);

/* A picture's sprites are placed between these two, from back to front. `slot` is the actor's among those
 * that are awake. */
void bl_amiga_sprites_begin (BlAmigaSprites *sprites, const BlWorld *world);
void bl_amiga_sprites_place (BlAmigaSprites *sprites, BlActor *const *slot);
void bl_amiga_sprites_end (BlAmigaSprites *sprites);

/* Returns the chains of the last picture, without the lines of the dialogue box. */
const uint8_t *bl_amiga_sprites_show_with_box (BlAmigaSprites *sprites, const BlDialogue *dialogue);

static inline const uint8_t *
bl_amiga_sprites_show (BlAmigaSprites *sprites)
{
  sprites->shown = sprites->drawn;
  return sprites->drawn->chains;
}

/* Adds all that the channels read of the chains that are shown. */
uint32_t bl_checksum_add_amiga_sprites (uint32_t sum, const BlAmigaSprites *sprites);
