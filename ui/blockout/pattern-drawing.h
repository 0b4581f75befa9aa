/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small pictures of materials, and of a rule's pattern and result. */
#pragma once

#include "core/edit/blockout/materials.h"

#include <gtk/gtk.h>

/* A swatch shows a material's colour, with the symbols of its flags. */
GtkWidget *bl_swatch_new (void);
void bl_swatch_show (GtkWidget *swatch, BlMaterial material);

/* A pattern picture shows `side` × `side` places, row by row. `tileset` is the id of the tileset that holds
 * the materials. */
GtkWidget *bl_pattern_picture_new (int pixels);
void bl_pattern_picture_show (GtkWidget *picture, const BlProject *project, guint tileset,
                              const BlMatch *places, int side);

/* Returns the words for what a place wants, such as "not Rock". */
char *bl_describe_match (const BlProject *project, guint tileset, BlMatch match);

/* These draw a tile with its flips, and all of a level, in a square. */
GdkTexture *bl_tile_picture_new (const BlProject *project, BlCell cell, int side);
GdkTexture *bl_level_thumbnail_new (const BlProject *project, const BlLevel *level, int side);
