/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the tests of games with several maps share. */
#pragma once

#include "tests/app/reimport/steps.h"

#define TO_GAME " -o " GAME
#define ROCK_WITH(inside)                                                                                    \
  "<tileset firstgid='1' name='Rock' tilewidth='16' tileheight='16'><image source='tiles.png'/>" inside      \
  "</tileset>"
#define ROCK ROCK_WITH ("")
#define FLAGGED(flag)                                                                                        \
  "<tile id='0'><properties><property name='" flag "' type='bool' value='true'/></properties></tile>"
#define SHEET(picture)                                                                                       \
  "<tileset firstgid='1' name='Rock' tilewidth='16' tileheight='16'><image source='" picture "'/></tileset>"
#define EXIT(id, type, level)                                                                                \
  "<object id='" id "' type='exit' width='8' height='8'><properties><property name='level' type='" type      \
  "' value='" level "'/></properties></object>"

/* Writes a map of 4×1 cells, and tiles.png if there is none. */
void bl_test_write_game_map (const char *path, const char *inside);

/* Runs the command, and opens GAME. The second saves and frees a project first. */
BlProject *bl_test_game_from (const char *command);
BlProject *bl_test_game_after (BlProject *edited, const char *command);

/* `expected` has the levels' names, with commas between them. */
void bl_assert_levels (const BlProject *project, const char *expected);

/* Returns an object of the level's second layer. */
const BlObject *bl_test_get_object (const BlProject *project, guint level, guint index);

/* Returns the flags of the level's first cell. */
guint bl_test_get_first_flags (const BlProject *project, guint level);
