/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the tests of Tiled's maps share. The "features" are the map in tests/app/tiled, which uses all of
 * them. */
#pragma once

#include "core/model/project/project.h"

extern char *bl_test_warnings;                      /* of the last import */
extern const char *const bl_test_feature_objects[]; /* the layers that Tiled draws differently */

/* Imports the map, and then saves and loads the project. */
BlProject *bl_test_import (const char *path, const char *const *skipped);

/* Imports with the `blitloom` program, into map.blitloom. */
BlProject *bl_test_import_by_command (const char *const *arguments);
#define bl_test_import_map(...)                                                                              \
  bl_test_import_by_command ((const char *const[]){ "map.tmx", __VA_ARGS__, NULL })

/* Writes map.tmx, of 4×3 cells of 8 pixels. Its first tileset has eight tiles of noise. */
void bl_test_write_map (const char *attributes, const char *inside);

#define TILESET(first, attributes, picture, inside)                                                          \
  "<tileset firstgid='" #first "' " attributes "><image source='" picture "'/>" inside "</tileset>"
#define EIGHTS "tilewidth='8' tileheight='8'"
#define LAYER_WITH(attributes, inside, cells)                                                                \
  "<layer width='4' height='3' " attributes ">" inside "<data encoding='csv'>" cells "</data></layer>"
#define LAYER(attributes, cells) LAYER_WITH (attributes, "", cells)
#define GROUND LAYER ("name='Ground'", "1,2,3,4,5,6,7,8,1,2,3,4")
#define OBJECTS(attributes, inside) "<objectgroup " attributes ">" inside "</objectgroup>"
#define PROPERTY(name, type, value) "<property name='" name "' type='" type "' value='" value "'/>"
#define PROPERTIES(inside) "<properties>" inside "</properties>"

/* Writes a picture of two tiles of 8 pixels. */
void bl_test_draw_colour (const char *path, BlColour colour);

/* Writes two such tiles of a blue whose pixels have an alpha of 0.4. */
void bl_test_draw_shadow (const char *path);

const BlLayer *bl_test_get_layer (const BlProject *project, guint index);
void bl_test_draw_noise (const char *path, int width, int height);
void bl_test_copy_features (void);
void bl_test_replace_in (const char *path, const char *old, const char *new);
void bl_test_run_tiled (const char *what, const char *from, const char *to);
void bl_assert_looks_as_in_tiled (const BlProject *project, const char *map, const char *const *hidden);
void bl_assert_features (const BlProject *project);
