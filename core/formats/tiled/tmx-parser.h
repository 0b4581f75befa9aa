/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files of the parser share. Its tables follow the XML syntax, which JSON is replayed as. */
#pragma once

#include "core/formats/cell-text/cell-text.h"
#include "core/formats/tiled/tiled-map.h"
#include "core/formats/xml/xml-reader.h"

#define BL_OLD_WANG_COLOURS 15

/* The state of reading one file, which bl_xml_get_data() returns. */
typedef struct
{
  BlTiledMap *map;         /* NULL in a tileset's file */
  BlTiledTileset *tileset; /* only in a tileset's file */
  gboolean is_template;
  gboolean is_json;
  BlTask *task;
  const char *project_path;   /* only in a project's file */
  GPtrArray *open_properties; /* the name of each <property> that the reader is inside, outermost first */
  char *text_type;            /* of the innermost, if its value is the element's text; otherwise NULL */
  /* Before Tiled 1.5 a Wang set numbered its edge and corner colours separately. This maps each number to its
   * terrain. */
  guint8 old_colours[2][BL_OLD_WANG_COLOURS + 1];
  guint old_colour_counts[2];
  BlWangSet *old_terrains; /* of the tileset being read */
  /* The rest is about the <data> or <chunk> that is being read. */
  enum
  {
    BL_TMX_CSV,
    BL_TMX_BASE64,
    BL_TMX_ELEMENTS
  } encoding;
  char *compression;
  BlFieldCache *field_cache; /* or NULL */
  gboolean is_in_chunk;      /* the layer's last chunk is being filled */
  gsize cells_read;
  guint64 number;
  enum
  {
    BL_CSV_BEFORE_NUMBER,
    BL_CSV_IN_NUMBER,
    BL_CSV_AFTER_NUMBER
  } csv_state;
} BlTmxReader;

/* tmx-file.c */
gboolean bl_tmx_read_file (const char *path, const BlXmlElement *roots, BlTmxReader reader, GError **error);

/* tmx-json.c */
gboolean bl_tmx_read_json (const char *path, const BlXmlElement *roots, BlTmxReader *reader, GError **error);

/* tmx-map.c */
gpointer bl_tmx_read_map (BlXml *xml, gpointer reader);
extern const BlXmlElement bl_tmx_map_children[];

/* tmx-values.c */
void bl_tmx_read_part (BlXml *xml, BlTiledPart *part);
double bl_tmx_read_position (BlXml *xml, const char *name, double fallback);
double bl_tmx_read_opacity (BlXml *xml, double fallback);
gint64 bl_tmx_read_colour (BlXml *xml, const char *name, gint64 fallback);
gint32 bl_tmx_read_opaque_colour (BlXml *xml, const char *name);
gpointer bl_tmx_read_image (BlXml *xml, gpointer slot);
extern const BlXmlElement bl_tmx_image_children[];

/* tmx-properties.c */
extern const BlXmlElement bl_tmx_properties_children[];

#define BL_TMX_PROPERTIES                                                                                    \
  {                                                                                                          \
    "properties", .children = bl_tmx_properties_children                                                     \
  }

#define BL_TMX_IMAGE_OF(Type)                                                                                \
  {                                                                                                          \
    "image", bl_tmx_read_image, bl_tmx_image_children, .member = offsetof (Type, image)                      \
  }

/* tmx-object.c */
extern const BlXmlElement bl_tmx_object_layer_children[];

/* tmx-terrain.c */
extern const BlXmlElement bl_tmx_wang_sets_children[];
gpointer bl_tmx_read_old_terrains (BlXml *xml, gpointer tileset);
extern const BlXmlElement bl_tmx_old_terrains_children[];
void bl_tmx_read_old_corners (BlXml *xml, guint tile);

/* tmx-tileset.c */
gpointer bl_tmx_read_tileset (BlXml *xml, gpointer parent);
extern const BlXmlElement bl_tmx_tileset_children[];

/* tmx-data.c */
void bl_tmx_count_cells (BlXml *xml, BlRect cells);
extern const BlXmlElement bl_tmx_tile_layer_children[];
