/* SPDX-License-Identifier: MIT-0 */
/* All that an Amiga draws of a world: the blits, and two copper lists that take turns. The player runs this
 * on the chips, and the preview on a model of them. */
#pragma once

#include "core/engine/amiga/bitmaps/playfield.h"
#include "core/engine/amiga/bitmaps/text-bitmaps.h"
#include "core/engine/amiga/colours/colours.h"
#include "core/engine/amiga/line-scroll.h"
#include "core/engine/amiga/screen.h"
#include "core/engine/amiga/sprites/sprite-backdrop.h"
#include "core/engine/amiga/sprites/sprites.h"

/* A copper list and the text that it shows, which must not change while the monitor shows them. */
typedef struct BlAmigaPage
{
  uint16_t *wrap; /* the two copper waits for the ring's wrap line, in a list that is changed in place */
  uint16_t *list;
  struct BlAmigaPage *other;
  uint16_t *colours; /* in the list */
  uint16_t *tail;    /* the part of it that is written for each frame */
  bool has_old_colours;
  bool is_laid_out;       /* the tail has the instructions of a list that is changed in place */
  uint16_t *status_split; /* where the tail has the status bar's instructions, or NULL */
  BlAmigaTextBitmaps text;
  uint16_t *sprite_pointers;    /* in the list, if the pack has sprite DMA; at first all are idle */
  const uint8_t *sprite_chains; /* the actors' sprites that those point to */
} BlAmigaPage;

typedef struct
{
  BlAmigaPage *page; /* the last that was written */
  BlAmigaScreen screen;
  const BlWorld *world;
  BlBlitter *blitter;
  uintptr_t chip_origin; /* the pointer that is address 0 to the copper */
  bool is_dual;
  bool has_sprite_backdrop; /* then `playfields` has only the pack's second */
  bool has_bands;
  bool is_in_place; /* the lists keep their instructions, and a frame changes only their numbers */
  BlCopperReload reloads[BL_AMIGA_PLAYFIELDS + 2]; /* those of the playfields, and room to sort them */
  BlAmigaColours colours;
  BlAmigaPage pages[2];
  BlAmigaPlayfield playfields[BL_AMIGA_PLAYFIELDS]; /* back to front */
  const uint8_t *idle_sprite;
  BlLineScroll line_scroll[BL_HAS (LINE_SCROLL)];
  BlAmigaSprites sprites;
  BlAmigaSpriteBackdrop sprite_backdrop[BL_HAS (SPRITE_BACKDROP)];
} BlAmigaVideo;

static inline bool
bl_amiga_video_has_sprite_backdrop (const BlAmigaVideo *video)
{
  return BL_HAS (SPRITE_BACKDROP) && video->has_sprite_backdrop;
}

static inline bool
bl_amiga_video_has_bands (const BlAmigaVideo *video)
{
  return BL_HAS (LINE_SCROLL) && video->has_bands;
}

/* Returns the chip address of a pointer into the video's own memory. chip-address.h has that of one into the
 * pack's graphics. */
static inline uint32_t
bl_amiga_video_address (const BlAmigaVideo *video, const uint8_t *bitmap)
{
  return (uintptr_t) bitmap - video->chip_origin;
}

/* Returns the chip memory that a pack needs besides its graphics. `video` is only scratch space. */
uint32_t bl_amiga_video_measure (BlAmigaVideo *video, const BlPack *pack);

/* `memory` has the bytes that were measured, all 0, and the copper finds them at `address`. A jump must
 * follow. */
void bl_amiga_video_start (BlAmigaVideo *video, const BlWorld *world, BlBlitter *blitter, uint8_t *memory,
                           uint32_t address);

/* Says that the chips are AGA's. A pack of Extra Half-Brite needs this after the start, on such a machine. */
void bl_amiga_video_use_aga (BlAmigaVideo *video);

/* Each of these returns the copper list to show from the next frame on, with the blitter done. None may be
 * called until the monitor has shown the end of the picture before the last one. */

/* Draws everything afresh, in sight, and takes more than a frame. The brightness should be 0. */
const uint16_t *bl_amiga_video_jump (BlAmigaVideo *video);

/* Draws what the world's last step needs. It must have been planned. */
const uint16_t *bl_amiga_video_draw (BlAmigaVideo *video);

/* Shows the last picture again, at a brightness from 0 to BL_FULL_BRIGHTNESS, which then stays. */
const uint16_t *bl_amiga_video_light (BlAmigaVideo *video, uint16_t brightness);

/* Does the part of a frame's work that touches nothing that the monitor may be showing. */
void bl_amiga_video_plan (BlAmigaVideo *video);

static inline const uint16_t *
bl_amiga_video_step (BlAmigaVideo *video)
{
  bl_amiga_video_plan (video);
  return bl_amiga_video_draw (video);
}
