/* SPDX-License-Identifier: MIT-0 */
/* What a pack holds for cells that change in play.
 *
 * A switch is a small number that play can set: whether a pickup is taken, whether a layer shows, or which
 * tile a cell has. It starts at 0. Each word that depends on switches, be it of the map, of the collision
 * flags or of the cells with rules, has a table with its value for each combination of them, and each of
 * those switches has a link to it. Cells that can only change together share one switch.
 *
 * A tile that can be set anywhere would need a switch in every cell. It is a cover instead: it hides what
 * the switches make of the cell, and costs a word for each cell of the level. */
#pragma once

#include <stdint.h>

/* The lists of switches. One for each layer that can be switched follows. */
enum
{
  BL_SWITCHES_OF_PICKUPS,
  BL_SWITCHES_OF_TILES,
  BL_SWITCHES_OF_LAYERS,
};

typedef struct
{
  uint32_t saved_words; /* what bl_cells_save() writes */
  uint32_t values;      /* in grids: the tables of the links, and the choices of the switches */
  uint32_t indices;     /* in grids: for each word with several switches, where its value is in `values` */
  uint32_t rule_cells;  /* in grids: BlPackRuleCell records */
  uint32_t cover_cells; /* in grids: a cover word for each cell, row by row, unless `tile_count` is 0 */
  uint32_t covers;      /* in grids: BlPackCover records, in runs of `tile_count` */
  uint32_t originals;   /* in grids: a BlPackOriginal for each cell, if `cover_bits` is not 0 */

  uint16_t lists; /* in tables: BlPackSwitchList records */
  uint16_t list_count;
  uint16_t rule_cell_count;
  uint16_t tile_count;      /* the project's named tiles, and number 0 for none; 0 without covers */
  uint16_t cover_bits;      /* that a cell's cover takes when it is saved; 0 if only a kit's game sets any */
  uint16_t redraws_a_frame; /* the most blocks that a display is given to draw again */
} BlPackCells;

typedef struct
{
  uint32_t switches; /* in grids: BlPackSwitch records, and one more at which the last one's links end */

  uint16_t count;
  uint16_t bits; /* that a switch takes when it is saved: 1, 2, 4, 8 or 16 */
  uint16_t key;  /* tells the lists apart in the checksum */
  uint16_t starts_hidden;
} BlPackSwitchList;

/* Records that start with a row and a column are sorted by them, and so by the pair that they make. */
typedef struct
{
  uint16_t row; /* of its first cell */
  uint16_t column;
  uint16_t state;
  uint16_t links[2]; /* BlPackLink records, up to the next switch's */
  uint16_t choices;  /* of a tile's switch, in `values`: their count, then the tile of each state from 1 */
} BlPackSwitch;

/* A choice with this bit is a pickup. */
#define BL_CHOICE_IS_PICKUP 0x8000

typedef enum
{
  BL_LINK_BLOCK = 0 << 13, /* a word of the map of the actors' playfield */
  BL_LINK_FLAGS = 1 << 13,
  BL_LINK_COVER_WORD = 2 << 13,
  BL_LINK_RULES = 3 << 13, /* its column is the number of a BlPackRuleCell */
  BL_LINK_KINDS = 3 << 13,
} BlLinkKind;

#define BL_LINK_IS_SHARED 0x1000
#define BL_LINK_NUMBER 0x0fff

/* A shared link is to one word that has several switches. Its number is this switch's stride in the table,
 * and `table` is its word in `indices`.
 *
 * Any other is to a run of words in a row, which a 68000 copies quickly. Its number is their count, and
 * `table` is in `values`: the words of state 0, then those of state 1. In a level with covers all runs are of
 * one. */
typedef struct
{
  uint16_t kind; /* a BlLinkKind, perhaps BL_LINK_IS_SHARED, and a number */
  uint16_t row;
  uint16_t column;
  uint16_t table;
} BlPackLink;

/* A cell that can show a tile with rules. */
typedef struct
{
  uint16_t row;
  uint16_t column;
  uint16_t rules;
} BlPackRuleCell;

/* A cover word is one of these and the number of a BlPackCover. That is the start of the cell's run plus the
 * named tile that it shows. A run has each named tile among the same other layers; the first has none. */
typedef enum
{
  BL_COVER_NONE = 0 << 14,
  BL_COVER_HAS_SWITCH = 1 << 14, /* rules set this cell's tile through a switch */
  BL_COVER_PICTURE = 2 << 14,    /* a kit's game has covered the picture and left the flags */
  BL_COVER_ALL = 3 << 14,
} BlCoverState;

#define BL_COVER_NUMBER 0x3fff

/* This stands for the blocks of a tile that the level does not have. No map word has this value. */
#define BL_NO_COVER 0x7fff

/* It is followed by the map word of each block of the cell, row by row. */
typedef struct
{
  uint16_t flags;
  uint16_t rules;
} BlPackCover;

/* A cell as the level starts. It is followed by map words too, and is as long as a cover. */
typedef struct
{
  uint16_t flags;
  uint16_t cover_word;
} BlPackOriginal;
