/* SPDX-License-Identifier: MIT-0 */
/* A level pack: one level, laid out for one machine so that its player uses it in place.
 *
 * It has three sections, one after another in a file, which a player may load into different memory:
 *   tables    the header, then the records that it points to; small enough for a real-mode data segment
 *   grids     what grows with the level, as 16-bit words (pack-grids.h); the engine writes to it in play
 *   graphics  bytes in the form that the machine draws from; on the Amiga, chip memory
 *
 * Numbers have the byte order of whatever runs the engine. Each record lists its 32-bit fields first and is a
 * multiple of four bytes long, so that all three compilers lay it out alike and the bake can swap it. An
 * offset into the tables of 0 means that there is no such record. */
#pragma once

#include "core/engine/base/far.h"
#include "core/engine/base/half-brite.h"
#include "core/engine/pack/features.h"

#include <stdbool.h>

#define BL_PACK_MAGIC 0x424c5031u /* "BLP1" */
#define BL_TILE_SIZE 16
#define BL_TILE_SHIFT 4
#define BL_MAX_CLOCKS 64
#define BL_MAX_PACK_CYCLES 32
#define BL_MAX_PACK_GRADIENTS 2
#define BL_MAX_LEVEL_TUNES 8
#define BL_MAX_TABLES_SIZE 0x6000
#define BL_MAX_AGA_TABLES_SIZE 0xfffc /* a smooth gradient has a band for each line */

/* A map has this many more tiles on each side, so that a planner never has to clip a run. */
#define BL_MAP_MARGIN 2

/* A word of a map is a tile's number or, with this bit, the index of a word in the playfield's sequences. */
#define BL_MAP_ANIMATED 0x8000

#define BL_PARALLAX_SHIFT 8
#define BL_PARALLAX_ONE (1 << BL_PARALLAX_SHIFT)

typedef enum
{
  BL_DISPLAY_SINGLE_PLAYFIELD, /* Amiga */
  BL_DISPLAY_DUAL_PLAYFIELD,   /* three bitplanes each: the front in registers 1 to 7, the back in 9 to 15 */
  BL_DISPLAY_SPRITE_BACKDROP,  /* two playfields: the back one is sprites, and the front has all bitplanes */
  BL_DISPLAY_MODE_X,           /* VGA: one playfield of 320×200 */
  BL_DISPLAY_COMPOSITE,
} BlDisplayKind;

typedef enum
{
  BL_HERO_SOUND_JUMP,
  BL_HERO_SOUND_LAND,
  BL_HERO_SOUND_HURT,
  BL_HERO_SOUND_LOSE_LIFE,
  BL_HERO_SOUND_PICKUP, /* of a cell */
  BL_HERO_SOUNDS,
} BlHeroSound;

typedef struct
{
  uint32_t magic;
  uint32_t tables_size;
  uint32_t grids_size;
  uint32_t graphics_size;
  int32_t camera_max_x; /* 0 for a level no wider than the screen */
  int32_t camera_max_y;
  uint32_t game_id;  /* names the game's saves. It is 0 unless an export keeps something between runs */
  uint32_t save_ids; /* in grids: a BlPackSaveIds, if such an export keeps progress */

  uint16_t screen_width;
  uint16_t screen_height;
  uint16_t view_height; /* of the playfields. If that is less than the screen's, a status bar is below them */
  uint16_t display;     /* BlDisplayKind */
  uint16_t depth;       /* bitplanes of all playfields; 8 on VGA */
  uint16_t camera_speed_x; /* in pixels a step. Without a hero they are equal, and in pixels a picture */
  uint16_t camera_speed_y;
  uint16_t picture_rate; /* the display's pictures a second. The game's own time is in steps */

  /* In tables. Amiga: `colour_count` words $0RGB, and on AGA as many with the lower four bits of each gun.
   * VGA: three bytes of six bits each. */
  uint16_t palette;
  uint16_t colour_count;
  uint16_t black_register; /* VGA: frames a small screen */
  uint16_t text;           /* in tables: a BlPackText, if the level has a hero or a message */
  uint16_t playfields;     /* in tables: BlPackPlayfield records, back to front */
  uint16_t playfield_count;
  uint16_t actor_playfield; /* actors are drawn over this one, and under its close terrain */
  uint16_t bobs;            /* in tables: BlPackBob records */
  uint16_t bob_count;
  uint16_t clocks; /* in tables: for each clock of the animated tiles, a word with its first BlPackStep */
  uint16_t clock_count;
  uint16_t cycles; /* in tables: BlPackCycle records */
  uint16_t cycle_count;
  uint16_t gradients; /* in tables: BlPackGradient records */
  uint16_t gradient_count;
  uint16_t actor_list; /* in tables: a BlPackActorList, if the level has actors */
  uint16_t collision;  /* in tables: a BlPackCollision, if it has a hero or `cells`, or is for the kit */
  uint16_t hero;       /* in tables: a BlPackHero, if it has one */
  uint16_t rules; /* in tables: a BlPackRules, if it has a hero or anything else that takes part in a game */

  /* A game is a list of packs, which name each other by their place in it. */
  uint16_t number;
  uint16_t is_card;   /* a title or an ending: a still picture, which fire leaves for `next_pack` */
  uint16_t next_pack; /* where the M key leads */
  uint16_t game_over_pack;
  uint16_t lives;
  uint16_t first_pack; /* where a player starts if it has no script: the title, or else 0 */

  uint16_t kit;          /* in tables: a BlPackKit, in a level that is exported for the kit */
  uint16_t spare_actors; /* how many actors rules or a kit's game can add to the level's own */

  uint16_t has_test_keys;       /* M skips the level, and R shows the raster-time bar */
  uint16_t has_coloured_border; /* Amiga: colour register 0 is not always black */
  uint16_t cells;               /* in tables: a BlPackCells, if any cell can change or has rules */

  /* Tunes and effects are in files of their own (pack-sound.h). Here 0 stands for none. */
  uint16_t music;
  uint16_t tunes[BL_MAX_LEVEL_TUNES]; /* all that can play, with `music` first */
  uint16_t music_of_packs;            /* in tables: each pack's `music`, if this one has tunes */
  uint16_t hero_effects[BL_HERO_SOUNDS];
  uint16_t has_effects;
  uint16_t lacks_spare_memory; /* Amiga: the sounds leave no room for a clean bitmap */
  uint16_t camera_start; /* in tables: a BlPackPoint, if the editor runs a level without a hero from there */

  uint16_t chipset;         /* BlChipset */
  uint16_t fetch_words;     /* Amiga: what one fetch brings of a bitplane: 1, or on AGA 2 or 4 */
  uint16_t sprites;         /* in tables: a BlPackSprites, if any actor can be a hardware sprite */
  uint16_t sprite_backdrop; /* in tables: a BlPackBackdrop, for that display */

  uint16_t score_counter; /* one more than the counter that the best score follows, or 0 */
  uint16_t keeps_progress;
  uint16_t card_message; /* that a card shows in its box, or 0 */
  uint16_t menu_message; /* a title's, with Continue chosen. The next has New Game chosen */
} BlPackHeader;

typedef struct
{
  int32_t x;
  int32_t y;
} BlPackPoint;

typedef struct
{
  uint32_t map;        /* in grids: the word of column 0, row 0, inside the margin */
  uint32_t map_stride; /* bytes from a row to the next */
  uint32_t sequences;  /* in grids: each is a clock's number, then a tile's number for each of its steps */
  uint32_t animated;   /* in grids: a sector index of BlPackAnimatedRun records */
  uint32_t tiles;      /* in graphics, in the form that core/bake's file for the machine describes */
  uint32_t masks; /* in graphics: for each of the first `masked_count` tiles, its pixels of close terrain */

  uint16_t columns; /* without the margin; the map covers all that can scroll into view */
  uint16_t rows;
  uint16_t depth;
  uint16_t tile_count;
  uint16_t tile_bytes;
  uint16_t mask_bytes;
  uint16_t masked_count; /* tiles below this number are partly close terrain */
  uint16_t close_count;  /* tiles from there to below this number are close terrain all over */
  uint16_t parallax_x;   /* BL_PARALLAX_ONE moves with the camera */
  uint16_t parallax_y;
  uint16_t sector_columns; /* 0 if nothing is animated */
  uint16_t sector_rows;
  uint16_t speed_x; /* the most that it moves in a frame, in pixels */
  uint16_t speed_y;
  uint16_t line_scroll; /* in tables: a BlPackLineScroll, if it has bands with factors of their own */
  uint16_t
      colour_reloads; /* in tables: a BlPackColourReloads, if its colours share registers down the screen */
} BlPackPlayfield;

/* One picture of an actor. */
typedef struct
{
  uint32_t image; /* in graphics, in the form that core/bake's file for the machine describes */
  uint32_t mask;

  int16_t x; /* from the actor's foot to the picture's top left corner */
  int16_t y;
  uint16_t width;
  uint16_t height;
  uint16_t depth; /* may be less than the playfield's: the other bitplanes are then cleared under the mask */
  uint16_t has_own_mask; /* minterm $CE instead of $CA: outside the mask, the image is ORed in */
} BlPackBob;

/* One step of anything that repeats. The steps make a ring. */
typedef struct
{
  uint16_t value; /* of an actor's animation, a BlPackBob in tables; otherwise the step's number */
  uint16_t frames;
  uint16_t next;   /* in tables */
  uint16_t period; /* the frames of the whole ring */
} BlPackStep;

/* With each step, the colours move on to the next register of the list. */
typedef struct
{
  uint16_t registers; /* in tables: `count` words */
  uint16_t count;
  uint16_t steps; /* in tables */
  uint16_t unused;
} BlPackCycle;

typedef struct
{
  int32_t y;       /* from this line down. The first band starts at 0, and one at INT32_MAX ends the list */
  uint16_t colour; /* $0RGB */
  uint16_t low;    /* AGA: the lower four bits of each gun */
} BlPackBand;

/* Amiga only: a colour register that changes down the screen. */
typedef struct
{
  uint16_t bands;          /* in tables */
  uint16_t band_count;     /* without the one that ends the list */
  uint16_t target;         /* the register's number */
  uint16_t follows_camera; /* the bands' lines are the level's, and not the screen's */
} BlPackGradient;

typedef struct
{
  uint32_t actors; /* in grids: BlPackActor records, in the order that they are drawn on equal feet */
  uint32_t index;  /* in grids: a sector index of the numbers of the actors that can reach each sector */

  uint16_t actor_count;
  uint16_t sector_columns;
  uint16_t sector_rows;
  uint16_t unused;
} BlPackActorList;

typedef enum
{
  BL_HERO_IDLE,
  BL_HERO_WALKING,
  BL_HERO_JUMPING,
  BL_HERO_CLIMBING,
  BL_HERO_MOTIONS,
} BlHeroMotion;

typedef enum
{
  BL_HERO_RIGHT,
  BL_HERO_LEFT,
  BL_HERO_DOWN,
  BL_HERO_UP,
  BL_HERO_FACINGS,
} BlHeroFacing;

/* The level's cells as they were authored, which bodies collide with. */
typedef struct
{
  uint32_t flags; /* in grids: a word of BlCollisionFlags for each cell, row by row */

  uint16_t columns;
  uint16_t rows;
  uint16_t cell_width;
  uint16_t cell_height;
  uint16_t unused;
  uint16_t longest_slope; /* up to so many slope cells side by side are one gentle slope */
} BlPackCollision;

/* The hero's start and tuning. Its speeds are in 65536ths of a pixel a frame. */
typedef struct
{
  int32_t x; /* of the foot: the pixel below the middle of the lower edge */
  int32_t y;
  int32_t speed;
  int32_t diagonal_speed;
  int32_t gravity;
  int32_t jump_speed;
  int32_t fall_speed;
  int32_t released_speed; /* the most that a jump keeps when its key is let go */
  int32_t acceleration;   /* for these two, 0 is at once */
  int32_t friction;

  uint16_t width; /* of the box that collides */
  uint16_t height;
  uint16_t dead_zone_x; /* how far from the view's middle the hero can go before the camera follows */
  uint16_t dead_zone_y;
  uint16_t is_platformer;
  uint16_t jump_keys; /* BlKeys */
  uint16_t drops_through;
  uint16_t order;                                        /* how many actors come before the hero */
  uint16_t facing;                                       /* at the start */
  uint16_t type;                                         /* its object type, as a kit numbers it */
  uint16_t animations[BL_HERO_MOTIONS][BL_HERO_FACINGS]; /* in tables */
} BlPackHero;

static inline bool
bl_hero_is_platformer (const BlPackHero *hero)
{
  return BL_HAS (PLATFORMER) && (!BL_HAS (TOP_DOWN) || hero->is_platformer);
}

/* A pack whose sections are in memory. */
typedef struct
{
  const BlPackHeader *header;
  const BlPackPlayfield *playfields;
  BlFar grids;
  BlFar graphics;
} BlPack;

/* Returns false if `tables` is not the start of a pack of this layout and byte order, or if the pack needs a
 * feature that this build lacks. */
bool bl_pack_open (BlPack *pack, const void *tables, BlFar grids, BlFar graphics);

/* Returns those that a player must have for the pack. */
BlFeatures bl_pack_features (const BlPack *pack);

static inline bool
bl_pack_is_aga (const BlPackHeader *header)
{
  return BL_HAS (AGA) && header->chipset == BL_CHIPSET_AGA;
}

static inline bool
bl_pack_has_best_score (const BlPackHeader *header)
{
  return header->score_counter != 0;
}

static inline bool
bl_pack_needs_half_brite (const BlPackHeader *header)
{
  return header->display != BL_DISPLAY_DUAL_PLAYFIELD && bl_is_half_brite (header->chipset, header->depth);
}

static inline bool
bl_pack_is_half_brite (const BlPackHeader *header)
{
  return BL_HAS (HALF_BRITE) && bl_pack_needs_half_brite (header);
}

static inline const void *
bl_pack_table (const BlPack *pack, uint16_t offset)
{
  return (const uint8_t *) pack->header + offset;
}

/* Returns where a map keeps a tile's word. The column and the row may lie in the margin. */
static inline BlFar
bl_pack_map_cell (const BlPack *pack, const BlPackPlayfield *playfield, int32_t column, int32_t row)
{
  return pack->grids + ((int32_t) playfield->map + row * (int32_t) playfield->map_stride + column * 2);
}
