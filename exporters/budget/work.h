/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a player does in one frame, counted, and what each such thing costs on its machine. */
#pragma once

#include "core/engine/base/tally.h"
#include "core/model/project/machine.h"

typedef enum
{
  /* These kinds belong to the world's step, as do the last that the engine tallies. */
  BL_WORK_STEP = BL_TALLIED_KINDS,
  BL_WORK_HERO,
  BL_WORK_PLATFORMER, /* a platformer's extra cost, on top of BL_WORK_HERO */
  BL_WORK_SCORE,      /* the status bar changes */
  BL_WORK_PARALLAX,   /* each playfield after the first */
  BL_WORK_CLOCK,      /* of animated tiles, or of a palette cycle */
  BL_WORK_ANIMATED_ROW,
  BL_WORK_ANIMATED_RUN, /* near the screen, in a step in which a clock ticks */
  BL_WORK_CHANGED_RUN,
  BL_WORK_ACTOR_POOL,
  BL_WORK_AWAKE_ACTOR,
  BL_WORK_MOVING_ACTOR,
  BL_WORK_SHOWN_ACTOR,
  BL_WORK_LIVELY_ACTOR,
  BL_WORK_HERO_TEST, /* each awake actor, for a touch by the hero */
  BL_WORK_DIALOGUE,  /* a step of one, in place of all the rest */

  /* Only the Amiga's step has these, since it also plans the drawing. */
  BL_WORK_CLEAN_TILE, /* a tile drawn in the clean bitmap */
  BL_WORK_RING,
  BL_WORK_LISTED_MOVE,   /* of a gradient or a colour reload, after the camera has moved up or down */
  BL_WORK_GRADIENT_TURN, /* a step that comes after the other gradient's, or after a change of bank */
  BL_WORK_RELOAD_LIST,
  BL_WORK_PACED_PLAYFIELD, /* each one, in each of NTSC's pictures */
  BL_WORK_LAGGED_ACTOR,    /* is moved back for a picture between two steps */

  /* These belong to the drawing, on either machine. */
  BL_WORK_FIRST_DRAWING,
  BL_WORK_FRAME = BL_WORK_FIRST_DRAWING,
  BL_WORK_RUN,
  BL_WORK_VIEW_TEST, /* each awake actor */
  BL_WORK_BOB,
  BL_WORK_COVER, /* a test for close terrain over a Bob */
  BL_WORK_COPY,
  BL_WORK_CYCLED_COLOUR,

  /* Only the Amiga has these. */
  BL_WORK_TURN,      /* a swap of a playfield's two bitmaps */
  BL_WORK_PATCH,     /* a patch of a bitmap, redrawn from the tiles */
  BL_WORK_WIPED_BOB, /* a Bob erased by redrawing tiles, when there is no clean bitmap */
  BL_WORK_TILE_BLIT,
  BL_WORK_CUT_BLIT,
  BL_WORK_CLOSE_BLIT, /* a blit of close terrain through a tile's mask */
  BL_WORK_KEPT_LIST,  /* a copper list in which only numbers change */
  BL_WORK_COPPER_INSTRUCTION,
  BL_WORK_COLOUR_MOVE,
  BL_WORK_HALVED_COLOUR,
  BL_WORK_SPRITE_FRAME,
  BL_WORK_SPRITE_CHANNEL,
  BL_WORK_BACKDROP,
  BL_WORK_BACKDROP_INSTRUCTION, /* in place of BL_WORK_COPPER_INSTRUCTION */
  BL_WORK_BANDED_PLAYFIELD,
  BL_WORK_BANDED_MOVE, /* a colour's move in a list with scroll bands, in place of its instructions */
  BL_WORK_FLOOR_MOVE,  /* on top of that, for one that interrupts a floor */
  BL_WORK_STRIP_BLIT,
  BL_WORK_GLYPH,
  BL_WORK_BOX_ROW,      /* a dialogue's empty box, by its rows and the two of its frame */
  BL_WORK_BLITTER_SLOT, /* a bus slot. Only this and BL_WORK_CLEAN_SLOT are not the processor's work */
  BL_WORK_CLEAN_SLOT,

  /* Nothing counts these. Each price is what a slot of the display's takes away from the processor or the
   * blitter, in slots of their own. */
  BL_WORK_PLANE_STALL,
  BL_WORK_DEEP_PLANE_STALL, /* on top of that, for the bitplanes after the fourth */
  BL_WORK_COPPER_STALL,
  BL_WORK_BLITTER_STALL, /* by the copper and the sprites */

  /* Only the VGA has these. */
  BL_WORK_BLOCK,
  BL_WORK_RUN_BLOCK,
  BL_WORK_RUN_ANIMATION, /* an animated tile's extra cost in a run */
  BL_WORK_PLAIN_PIXELS,  /* of an opaque block */
  BL_WORK_BLOCK_INSTRUCTION,
  BL_WORK_LINE,
  BL_WORK_STRING_MOVE, /* one round of a `rep` */
  BL_WORK_STATUS_BAR,
  BL_WORK_PORT_WRITE, /* which takes as long on any processor */

  BL_WORK_KINDS,
} BlWorkKind;

/* The view is divided from its top into zones of so many lines. */
#define BL_ZONE_LINES 16
#define BL_ZONES (BL_PAL_HEIGHT / BL_ZONE_LINES)

/* The bus slots that the Amiga's display takes, besides the bitplanes'. */
typedef struct
{
  guint16 head;    /* the copper's, from line 0 on */
  guint16 tail;    /* the copper's, over all the view */
  guint16 routine; /* the copper's, on each line of a sprite backdrop */
  guint16 sprites; /* on each such line too */
  guint8 backdrop_lines[BL_ZONES];
} BlBusLoad;

typedef struct
{
  guint32 counts[BL_WORK_KINDS];
  gboolean is_heavy; /* the Amiga starts such a frame early: see bl_amiga_next_frame_is_heavy() */
  BlBusLoad bus;
  guint32 bob_slots; /* those of BL_WORK_BLITTER_SLOT that draw Bobs, and close terrain over them */
} BlWork;

typedef struct
{
  const char *name; /* of the kind; NULL for one that the machine does not have */
  double price;
} BlPrice;

typedef BlPrice BlPrices[BL_WORK_KINDS];

extern const BlPrices bl_a500_prices;
extern const BlPrices bl_a1200_prices;
extern const BlPrices bl_dos_prices;

/* Returns the cost of the kinds from `first` to before `end`. */
static inline double
bl_work_cost (const BlWork *work, const BlPrice *prices, BlWorkKind first, BlWorkKind end)
{
  double cost = 0;

  for (BlWorkKind kind = first; kind < end; kind++)
    cost += work->counts[kind] * prices[kind].price;
  return cost;
}
