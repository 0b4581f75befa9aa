/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parts of the .blitloom file. Each but the cells has a file that both writes and reads it.
 *
 * To add an element: write it from its parent's write function, give it a row in its parent's table of
 * children, and describe it in docs/file-formats.md. */
#pragma once

#include "core/formats/cell-text/cell-text.h"
#include "core/formats/xml/xml-reader.h"
#include "core/formats/xml/xml-writer.h"
#include "core/model/game/actor-type.h"
#include "core/model/level/tile-placement.h"

/* This is what bl_xml_get_data() returns while a project is read. */
typedef struct
{
  BlProject *project;
  int version; /* of the file's format */
  const char *folder;
  guint last_tileset_id;     /* as the root element has it, or 0 */
  gint64 cells;              /* in the tile layers so far */
  BlLevel *level;            /* the level or the variation being read */
  GHashTable *object_ids;    /* of the level being read */
  int next_row;              /* of the layer being read */
  BlFieldCache *field_cache; /* of the layer being read, or NULL */
} BlProjectReader;

static inline BlProject *
bl_reader_project (BlXml *xml)
{
  return ((BlProjectReader *) bl_xml_get_data (xml))->project;
}

/* Returns the tileset that is being read. */
static inline const BlTileset *
bl_reader_tileset (BlXml *xml)
{
  GPtrArray *tilesets = bl_reader_project (xml)->tilesets;

  return tilesets->pdata[tilesets->len - 1];
}

/* Returns the level that is being read. */
static inline BlLevel *
bl_reader_level (BlXml *xml)
{
  return ((BlProjectReader *) bl_xml_get_data (xml))->level;
}

/* values.c. Users' text goes through these, which escape what XML cannot hold. Empty text is left out. */
void bl_write_text (BlXmlWriter *out, const char *name, const char *text);
void bl_read_text (BlXml *xml, const char *name, char **member);
void bl_write_path (BlXmlWriter *out, const char *name, const char *path, const char *folder);
char *bl_read_path (BlXml *xml, const char *name);
void bl_write_flags (BlXmlWriter *out, guint16 flags);
guint16 bl_read_flags (BlXml *xml);
int bl_read_position (BlXml *xml, const char *name);
/* Returns the id of a tileset, sprite or animation that has `earlier` others before it. Version 1 had no ids,
 * and counted these from 1, so that is the default. */
guint bl_read_id (BlXml *xml, guint earlier, int most);
/* Returns the tileset that the attribute `tileset` names. If there is none, reading fails. */
const BlTileset *bl_read_tileset_reference (BlXml *xml);
/* Returns the id in the attribute `sprite`, or 0 without one. If no sprite has it, reading fails. */
guint bl_read_sprite_reference (BlXml *xml);
const char *const *bl_machine_ids (void);
void bl_write_properties (BlXmlWriter *out, const BlProperties *properties);
gpointer bl_read_property (BlXml *xml, gpointer member);
void bl_read_property_lines (BlXml *xml, gpointer member);

#define BL_PROPERTIES_OF(Type)                                                                               \
  {                                                                                                          \
    "property", bl_read_property, NULL, bl_read_property_lines, bl_xml_collect,                              \
        .member = offsetof (Type, properties)                                                                \
  }

/* settings.c */
void bl_write_settings (BlXmlWriter *out, const BlSettings *settings, BlMachine machine);
gpointer bl_read_settings (BlXml *xml, gpointer parent);
void bl_write_profile (BlXmlWriter *out, const BlExportProfile *profile, const char *folder);
gpointer bl_read_profile (BlXml *xml, gpointer project);
extern const BlXmlElement bl_profile_children[];

/* import-record.c */
void bl_write_import_record (BlXmlWriter *out, const BlImportRecord *record, const char *folder);
gpointer bl_read_import_record (BlXml *xml, gpointer parent);
extern const BlXmlElement bl_import_record_children[];

/* colours.c */
void bl_write_palette (BlXmlWriter *out, const BlPalette *palette);
extern const BlXmlElement bl_palette_children[];
void bl_write_gradient (BlXmlWriter *out, const BlGradient *gradient);
gpointer bl_read_gradient (BlXml *xml, gpointer parent);
void bl_check_gradient (BlXml *xml, gpointer gradient);
extern const BlXmlElement bl_gradient_children[];

/* sheet.c */
void bl_write_sheet (BlXmlWriter *out, const BlImage *sheet);
gpointer bl_read_sheet (BlXml *xml, gpointer member);
void bl_read_sheet_pixels (BlXml *xml, gpointer part);

#define BL_SHEET_OF(Type, name)                                                                              \
  {                                                                                                          \
    "sheet", bl_read_sheet, .text = bl_xml_collect, .end = bl_read_sheet_pixels,                             \
                            .member = offsetof (Type, name)                                                  \
  }

/* title.c. Nothing is written for NULL. */
void bl_write_title (BlXmlWriter *out, const char *element, const BlTitle *title);
gpointer bl_read_title (BlXml *xml, gpointer member);
void bl_check_title (BlXml *xml, gpointer title);
extern const BlXmlElement bl_title_children[];

#define BL_TITLE_OF(element, Type, name)                                                                     \
  {                                                                                                          \
    element, bl_read_title, bl_title_children, bl_check_title, .member = offsetof (Type, name)               \
  }

/* game-text.c */
void bl_write_game_text (BlXmlWriter *out, const BlProject *project);
gpointer bl_read_game_text (BlXml *xml, gpointer project);
extern const BlXmlElement bl_game_text_children[];

/* sound.c */
void bl_write_sounds (BlXmlWriter *out, const BlProject *project, const char *folder);
gpointer bl_read_music (BlXml *xml, gpointer parent);
gpointer bl_read_tune (BlXml *xml, gpointer project);
gpointer bl_read_effect (BlXml *xml, gpointer project);
void bl_read_sound_data (BlXml *xml, gpointer part);

/* sprite.c */
void bl_write_sprite (BlXmlWriter *out, const BlSprite *sprite);
gpointer bl_read_sprite (BlXml *xml, gpointer parent);
extern const BlXmlElement bl_sprite_children[];

/* actor-type.c */
void bl_write_actor_type (BlXmlWriter *out, const BlActorType *type);
gpointer bl_read_actor_type (BlXml *xml, gpointer parent);
extern const BlXmlElement bl_actor_type_children[];

/* tileset.c */
void bl_write_tileset (BlXmlWriter *out, const BlTileset *tileset, const char *folder);
gpointer bl_read_tileset (BlXml *xml, gpointer parent);
void bl_check_tileset (BlXml *xml, gpointer part);
extern const BlXmlElement bl_tileset_children[];

/* wang-set.c */
void bl_write_wang_set (BlXmlWriter *out, const BlWangSet *set);
gpointer bl_read_wang_set (BlXml *xml, gpointer tileset);
extern const BlXmlElement bl_wang_set_children[];

/* level.c */
void bl_write_level (BlXmlWriter *out, const BlProject *project, const BlLevel *level);
gpointer bl_read_level (BlXml *xml, gpointer parent);
/* Reads a level into another list than the project's. */
BlLevel *bl_read_level_into (BlXml *xml, GPtrArray *levels);
void bl_check_level (BlXml *xml, gpointer part);
extern const BlXmlElement bl_level_children[];

/* prefab.c */
void bl_write_prefabs (BlXmlWriter *out, const BlProject *project);
gpointer bl_read_prefab (BlXml *xml, gpointer parent);
void bl_check_prefab (BlXml *xml, gpointer part);
extern const BlXmlElement bl_prefab_children[];

/* auto-tiling.c. Nothing is written for a layer that is not an auto layer. */
void bl_write_auto_tilers (BlXmlWriter *out, const BlProject *project);
gpointer bl_read_auto_tiler (BlXml *xml, gpointer parent);
extern const BlXmlElement bl_auto_tiler_children[];
void bl_write_auto_layer (BlXmlWriter *out, const BlProject *project, const BlLevel *level,
                          const BlLayer *layer);
gpointer bl_read_auto_layer (BlXml *xml, gpointer parent);
void bl_check_auto_layers (BlXml *xml, const BlLevel *level);
extern const BlXmlElement bl_auto_layer_children[];

/* steep-slopes.c. Gives a version 1 level the implied property `steep-slopes`, if it would play differently
 * without. */
void bl_keep_steep_slopes (const BlProject *project, BlLevel *level);

/* object.c */
void bl_write_object (BlXmlWriter *out, const BlObject *object);
gpointer bl_read_object (BlXml *xml, gpointer parent);
extern const BlXmlElement bl_object_children[];

/* cells-reader.c and cells-writer.c */
#define BL_FIRST_TILESET 1 /* the id that each row starts with */
#define BL_FLIP_LETTERS "hvd"

void bl_write_cells (BlXmlWriter *out, const BlProject *project, const BlLevel *level, const BlGrid *grid);
gpointer bl_start_cells (BlXml *xml, gpointer layer);
void bl_read_cells (BlXml *xml, gpointer layer, const char *text, gsize length);
void bl_read_last_cells (BlXml *xml, gpointer layer);

/* dangling-references.c */
gboolean bl_cell_is_dangling (const BlProject *project, const BlLevel *level, BlCell cell);
BlGrid *bl_grid_without_dangling (const BlProject *project, const BlLevel *level, const BlGrid *grid);
BlProject *bl_project_without_dangling_objects (const BlProject *project);
