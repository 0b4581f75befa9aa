/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The packs of an export, and how they lead to each other. The levels come in order, and then the title
 * cards. */
#pragma once

#include "core/model/project/project.h"

#define BL_ALL_LEVELS (-1)
#define BL_NO_PACK (-1)

typedef struct
{
  const BlProject *project;
  BlMachine machine;
  const BlHardware *hardware; /* for an Amiga it is PAL: see video-standard.h */
  BlSettings overrides;
  guint first_level; /* in the project */
  guint level_count;
  guint pack_count;
  int ending; /* this and `game_over` are BL_NO_PACK unless a level has a hero */
  int game_over;
  int title;              /* BL_NO_PACK if the project has no title, and needs none for a menu */
  gboolean is_kit;        /* its levels also hold what a game's own code can ask for */
  gboolean has_test_keys; /* M and R. A game without a hero always has them, for only M leaves its levels */
  const BlPoint *start;   /* or NULL: see BlExport */
  gboolean spares_code;   /* for a smaller player, it has no sprites, sprite backdrop or colour reloads */
  GBytes *memory_savers;  /* or NULL: see bl_bakes_list_memory_savers() */
} BlGame;

/* `level` is an index or BL_ALL_LEVELS, and `overrides` may be NULL. The project must outlive the game. */
void bl_game_init (BlGame *game, const BlProject *project, int level, BlMachine machine,
                   const BlSettings *overrides);

/* Returns the pack that a player starts with. A script skips the title. */
guint bl_game_first_pack (const BlGame *game, gboolean has_script);

/* Returns the pack that the M key leads to from a level, or that fire leads to from a title card. */
guint bl_game_next_pack (const BlGame *game, guint pack);

/* Returns the pack that an exit from `pack` leads to: the level of that name, or for NULL the next level. A
 * level that is not in the game gives the ending, and a name that no level has gives BL_NO_PACK. */
int bl_game_exit_pack (const BlGame *game, guint pack, const char *name);

/* Returns a level's name, or the translated name of a title card. */
const char *bl_game_pack_name (const BlGame *game, guint pack);
