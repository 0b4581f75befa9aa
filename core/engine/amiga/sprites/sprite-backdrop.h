/* SPDX-License-Identifier: MIT-0 */
/* The part of the copper lists that shows a sprite backdrop. A list calls one routine for each line that has
 * any of the picture: COP2LC points to the routine, and COP1LC to where it returns.
 *
 * So the player cannot hand a list over through COP1LC. Each list leaves that pointing to a trampoline, which
 * jumps to the list that is to be shown. */
#pragma once

#include "core/engine/amiga/screen.h"
#include "core/engine/base/arena.h"
#include "core/engine/game/camera/camera.h"
#include "core/engine/pack/pack-sprite-backdrop.h"

typedef struct
{
  const BlPackBackdrop *record;
  const BlPackBackdropStrip *strips;
  const uint16_t *phases;
  const BlAmigaScreen *screen;
  const BlRing *ring;
  bool is_aga;
  int16_t last_event_line;
  uint16_t late_target; /* as bl_copper_write_move() takes it */
  uintptr_t chip_origin;
  uint32_t image; /* its address */
  uint16_t channels;
  uint16_t *trampoline;
  uint16_t *ending;   /* the end of every list */
  uint16_t *routines; /* each twice, since a wait cannot ignore bit 7 of the line */
  uint16_t gap;       /* the routines from this number on are a place further, past a multiple of 64K */
  uint16_t *free_lists;
  uint16_t list_bytes;
  BlScroll scroll; /* of the last picture, which the world may have left while that fades out */

  /* These are for the list that was last begun. */
  const BlPackBackdropStrip *first_strip;
  const uint16_t *routine;
  int16_t origin; /* the raster line of the image's first row */
  int16_t top;
  int16_t end;
} BlAmigaSpriteBackdrop;

/* Returns how many instructions it adds to a list that has so many colour moves. */
uint32_t bl_amiga_sprite_backdrop_instructions (const BlPack *pack, uint16_t moves);

/* Takes memory for the routines, and for two lists of so many bytes. */
void bl_amiga_sprite_backdrop_share_out (BlAmigaSpriteBackdrop *backdrop, const BlPack *pack,
                                         uint16_t list_bytes, BlArena *arena);

/* `ring` is the front playfield's, and `idle_sprite` an address. */
void bl_amiga_sprite_backdrop_start (BlAmigaSpriteBackdrop *backdrop, const BlPack *pack,
                                     const BlAmigaScreen *screen, const BlRing *ring, uintptr_t chip_origin,
                                     uint32_t idle_sprite);

/* Returns the memory for one of the two lists, which crosses no multiple of 64K. */
uint16_t *bl_amiga_sprite_backdrop_take_list (BlAmigaSpriteBackdrop *backdrop);

/* Adds to a list's head. */
void bl_amiga_sprite_backdrop_write_head (const BlAmigaSpriteBackdrop *backdrop, const BlPackHeader *header,
                                          BlCopper *list);

/* Writes the first part of a list's tail, which readies the sprites for the raster lines from `top` to above
 * `end`. */
void bl_amiga_sprite_backdrop_begin (BlAmigaSpriteBackdrop *backdrop, int16_t top, int16_t end,
                                     BlCopper *list);

/* Does what bl_copper_merge() does for one playfield, with the calls for those lines. */
void bl_amiga_sprite_backdrop_merge (const BlAmigaSpriteBackdrop *backdrop, BlCopper *list,
                                     const BlCopperReload *wrap, const BlCopperMove *moves);

/* Comes before bl_copper_end(). */
void bl_amiga_sprite_backdrop_end (const BlAmigaSpriteBackdrop *backdrop, BlCopper *list);

/* Makes the trampoline jump to that address. */
static inline void
bl_amiga_aim_trampoline (uint16_t *trampoline, uint32_t list)
{
  bl_copper_change_reload (trampoline, 1, list, 0);
}
