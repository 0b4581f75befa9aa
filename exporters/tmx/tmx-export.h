/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files of the Tiled export share. It writes what Tiled 1.8 and later read. */
#pragma once

#include "core/formats/tiled/tiled-file.h"
#include "core/formats/xml/xml-writer.h"
#include "exporters/target.h"
#include "exporters/tmx/tmx-extras.h"

#define BL_TMX_VERSION "1.8"

typedef struct
{
  const BlProject *project;
  BlOutput *output;
  BlTask *task;
  const char *stem;   /* the start of every file's name */
  const char *folder; /* where the files go, or NULL */
  /* These are by the tileset's index. The tileset of the actors' pictures comes after the project's. */
  guint32 first_gids[BL_MAX_TILESETS + 1];
  BlTileset *actors;
  GHashTable *actor_tiles; /* from a BlObject to its tile's id in `actors` */
  /* The rest is about the map that is being written. */
  BlXmlWriter *out;
  const BlLevel *level;
  guint last_layer_id;
  guint last_object_id;
} BlTmxExport;

/* tmx-values.c. Empty text is left out, and characters that XML cannot hold are replaced. */
void bl_tmx_put_text (BlXmlWriter *out, const char *name, const char *text);
void bl_tmx_set_number (BlProperties **properties, const char *name, int value); /* unless it is 0 */

/* Writes the properties, and a boolean one for each flag. */
void bl_tmx_write_properties (BlXmlWriter *out, const BlProperties *properties, guint16 flags);
guint32 bl_tmx_gid (const BlTmxExport *export, BlCell cell);

/* Opens the layer's element, or with a `role` that of an object layer which goes with it. */
void bl_tmx_open_layer (BlTmxExport *export, const BlLayer *layer, const char *role);

/* tmx-tilesets.c. Adds the tileset's files to the output, and returns the name of its .tsx. */
char *bl_tmx_add_tileset (const BlTmxExport *export, const BlTileset *tileset, guint number);

/* tmx-cells.c */
void bl_tmx_write_tile_layer (BlTmxExport *export, const BlLayer *layer, const BlTmxExtras *extras);

/* tmx-objects.c */
void bl_tmx_collect_actors (BlTmxExport *export);
void bl_tmx_write_object_layer (BlTmxExport *export, const BlLayer *layer);
void bl_tmx_put_box (BlXmlWriter *out, BlRect box, guint32 gid);
