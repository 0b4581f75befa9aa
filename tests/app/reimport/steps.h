/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the tests of `import` into an existing project share. */
#pragma once

#include "tests/app/tiled-fixture.h"

#define GAME "game.blitloom"
#define IMPORT "blitloom import cave.tmx -o " GAME
#define RED 0xff0000
#define GREEN 0x00ff00
#define BLUE 0x0000ff
#define YELLOW 0xffff00
#define GREY 0x777777
#define LAYER BL_FIXTURE_LAYER
#define OBJECTS(objects) "<objectgroup name='Things'>" objects "</objectgroup>"
#define CAVE LAYER ("Ground", "1,2,3,0") OBJECTS ("<object id='1' name='bat' x='5' y='6'/>")
#define ASSERT_ROW(project, level, ...) bl_assert_row (project, level, (const BlColour[]){ __VA_ARGS__ })
#define WALL(x)                                                                                              \
  OBJECTS ("<object id='1' type='Wall' x='" x "' width='16' height='16'/><object id='2' type='Player' x='" x \
           "'/>")
#define TINTED(cells)                                                                                        \
  "<layer name='Ground' tintcolor='#808080' width='4' height='1'><data encoding='csv'>" cells                \
  "</data></layer>"
#define MOCK "blitloom import mock.png -o " GAME

/* Imports CAVE into GAME, and opens that. */
BlProject *bl_test_import_cave (void);

/* Saves and frees the project, imports a map with these layers into it, and opens the result. */
BlProject *bl_test_import_again (BlProject *project, const char *layers);

/* Does the same for a map with these layers, with more flags for the command. */
BlProject *bl_test_import_with (const char *layers, const char *flags);

BlLayer *bl_test_edit_layer (BlProject *project, guint level, guint layer);

/* Puts a tile of the first tileset in the top row. */
void bl_test_paint (BlLayer *layer, int column, guint tile);

/* Checks the colours of a level's four cells. A colour of 0 is an empty cell. */
void bl_assert_row (const BlProject *project, guint level, const BlColour *colours);

/* `expected` has the names of the first level's layers, with spaces between them. */
void bl_assert_layers (const BlProject *project, const char *expected);

/* Returns the first palette entry that has the colour. */
int bl_test_find_entry (const BlProject *project, BlColour colour);

/* `expected` has the type, the name, "@" and the x of each object. */
void bl_assert_objects (BlProject *project, guint layer, const char *expected);
