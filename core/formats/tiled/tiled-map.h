/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A Tiled map as its file states it, whatever the syntax. The parser (tmx-*.c) fills this in and checks only
 * that numbers are in range. What it means for a project, and what is refused or lost, is decided in
 * convert/. The LDtk reader fills it in too. What Tiled has no word for is marked “LDtk”. */
#pragma once

#include "core/base/dictionary.h"
#include "core/formats/pictures/blend.h"
#include "core/formats/tiled/tiled-file.h"
#include "core/formats/tiled/tiled-warnings.h"

#define BL_TILED_NO_COLOUR (-1)
#define BL_TILED_NO_TINT 0xffffff
#define BL_TILED_OPAQUE 0xff000000u /* the alpha of a colour 0xAARRGGBB */

/* The features of Tiled that a project has no place for. */
typedef enum
{
  BL_LOST_TEXT = 1 << 0,
  BL_LOST_CAPSULE = 1 << 1,
  BL_LOST_FRACTIONS = 1 << 2,
  BL_LOST_TERRAIN = 1 << 3,
  BL_LOST_TERRAIN_PROPERTIES = 1 << 4,
  BL_LOST_PROBABILITY = 1 << 5,
  BL_LOST_COLLISION = 1 << 6,
  BL_LOST_LIST_PROPERTY = 1 << 7,
  BL_LOST_PARALLAX_ORIGIN = 1 << 8,
  BL_LOST_OVERHANG = 1 << 9,
  BL_LOST_FRAMES = 1 << 10,
} BlTiledLoss;

/* What every element of a map has. It is the first member of each of the structures below. */
typedef struct
{
  char *name;
  char *class;                    /* "type" before Tiled 1.9 */
  BlProperties *properties;       /* a member of one that is a class has the name PROPERTY.MEMBER */
  BlProperties *property_classes; /* the class of each property that is one */
  guint losses;                   /* BlTiledLoss */
} BlTiledPart;

/* A class of the map's Tiled project. Its properties are the defaults of its members. */
typedef struct
{
  BlTiledPart part;
  char **uses; /* "layer", "object" and so on; NULL for any */
} BlTiledClass;

/* How a layer or an object is laid over what is below it. */
typedef struct
{
  double opacity; /* with the tint's alpha */
  BlColour tint;
  BlBlendMode mode;
} BlTiledStyle;

#define BL_TILED_PLAIN_STYLE ((BlTiledStyle){ 1, BL_TILED_NO_TINT, BL_BLEND_NORMAL })

static inline gboolean
bl_tiled_style_is_blended (BlTiledStyle style)
{
  return style.opacity < 1 || style.mode != BL_BLEND_NORMAL;
}

typedef struct
{
  guint tile;
  guint milliseconds;
} BlTiledFrame;

/* A picture, which is in a file or embedded. Both are NULL where there is no picture. */
typedef struct
{
  char *source;
  GBytes *embedded;
  gint32 transparent; /* a colour, or BL_TILED_NO_COLOUR */
  int width;          /* when Tiled last saw it; 0 if unknown */
  int height;
} BlTiledImage;

static inline gboolean
bl_tiled_has_image (const BlTiledImage *image)
{
  return image->source != NULL || image->embedded != NULL;
}

typedef struct
{
  BlTiledPart part;
  guint id;
  double probability;
  BlTiledImage image; /* in a collection */
  BlRect box;         /* of that picture; empty for all of it */
  GArray *frames;     /* BlTiledFrame */
  BlColour colour;    /* of a material */
} BlTiledTile;

typedef struct
{
  BlTiledPart part;
  guint32 first_gid;
  char *source; /* of an external tileset, which is read only if it is needed */
  char *path;   /* of the file that describes it */
  BlTiledImage image;
  int tile_width;
  int tile_height;
  int margin;
  int spacing;
  int offset_x;
  int offset_y;
  char *object_alignment;
  gboolean fills_cells;  /* its tiles are scaled to the map's cells */
  gboolean keeps_aspect; /* a scaled tile keeps its proportions */
  GPtrArray *tiles;      /* BlTiledTile */
  GPtrArray *wang_sets;  /* BlWangSet */
  gboolean is_blank;     /* LDtk: it is a sheet, but no file has its picture */
  gboolean is_blockout;  /* LDtk: each of `tiles` is a material, with a name and a colour */
} BlTiledTileset;

typedef struct
{
  double x;
  double y;
} BlTiledPoint;

typedef struct
{
  BlTiledPart part;
  guint id; /* 0 in old files */
  guint32 gid;
  BlShape shape;
  double x;
  double y;
  double width;
  double height;
  double rotation;
  double opacity;
  GArray *points; /* BlTiledPoint */
  gboolean visible;
} BlTiledObject;

typedef enum
{
  BL_TILED_TILES,
  BL_TILED_OBJECTS,
  BL_TILED_IMAGE,
  BL_TILED_GROUP,
} BlTiledLayerKind;

/* A rectangle of a layer's cells. A finite map's layer has only one. */
typedef struct
{
  BlRect cells;        /* where it lies in the map */
  guint16 *numbers;    /* in the layer's `gids`, row by row */
  guint32 *unnumbered; /* row by row, the ids that `gids` had no room for; or NULL */
} BlTiledChunk;

static inline gsize
bl_tiled_count_cells (const BlTiledChunk *chunk)
{
  return (gsize) chunk->cells.width * chunk->cells.height;
}

/* LDtk: a tile that can lie anywhere, and over others of its layer. */
typedef struct
{
  guint32 gid;
  BlPoint corner; /* the top left, in the layer's pixels */
  double opacity;
} BlTiledLooseTile;

/* LDtk: the part of its picture that an image layer shows, and how large. */
typedef struct
{
  BlTiledPoint corner;
  BlTiledPoint size;
  BlTiledPoint scale; /* 0 shows the whole picture as it is */
} BlTiledCrop;

typedef struct BlTiledLayer BlTiledLayer;

struct BlTiledLayer
{
  BlTiledPart part;
  BlTiledLayerKind kind;
  const BlTiledLayer *group; /* or NULL */
  gboolean visible;
  gboolean locked;
  BlTiledStyle style;
  double offset_x;
  double offset_y;
  double parallax_x;
  double parallax_y;
  BlRect cells;
  GArray *chunks; /* BlTiledChunk */
  BlDictionary *gids;
  GArray *loose_tiles; /* BlTiledLooseTile, bottom to top; a layer has these or chunks */
  BlTiledImage image;
  BlTiledCrop crop;
  gboolean repeats_x;
  gboolean repeats_y;
  GPtrArray *objects;   /* BlTiledObject */
  gboolean is_top_down; /* its objects are drawn by their y, and not in their order */
};

typedef struct BlTiledMap BlTiledMap;

struct BlTiledMap
{
  BlTiledPart part; /* its name is the level's, unless the map is a file itself */
  char *path;
  int width;
  int height;
  int tile_width;
  int tile_height;
  gint32 background; /* a colour, or BL_TILED_NO_COLOUR */
  gboolean is_infinite;
  gboolean is_drawn_leftwards; /* the render order */
  gboolean is_drawn_upwards;
  gboolean has_parallax_origin;
  gint64 cell_count;
  GPtrArray *tilesets;   /* BlTiledTileset */
  GPtrArray *layers;     /* BlTiledLayer, bottom to top, each group before what is in it */
  GHashTable *templates; /* by the path that the map gives: a BlTiledMap of one object, or of none */
  GHashTable *classes;   /* BlTiledClass, by name */
  BlTiledWarnings *warnings;
  GError *missing_art; /* about the first tileset or picture that could not be read, or NULL */
  GPtrArray *levels; /* LDtk: a BlTiledMap for each, which use this one's tilesets and warnings; else empty */
  BlTiledMap *file;  /* the map whose `levels` has this one, or else itself */
};

BlTiledMap *bl_tiled_map_new (const char *path);
void bl_tiled_map_free (BlTiledMap *map);

/* Each of these returns a new part with Tiled's defaults, which its parent owns. */
BlTiledMap *bl_tiled_add_level (BlTiledMap *file);
BlTiledTileset *bl_tiled_add_tileset (BlTiledMap *map);
BlTiledTile *bl_tiled_add_tile (BlTiledTileset *tileset);
BlTiledLayer *bl_tiled_add_layer (BlTiledMap *map, const BlTiledLayer *group, BlTiledLayerKind kind);
BlTiledObject *bl_tiled_add_object (BlTiledLayer *layer);
BlTiledClass *bl_tiled_add_class (BlTiledMap *map, const char *name);

/* These get and set a cell's global id, by its index in one of the layer's chunks. */
guint32 bl_tiled_get_gid (const BlTiledLayer *layer, const BlTiledChunk *chunk, gsize index);
void bl_tiled_set_gid (BlTiledLayer *layer, BlTiledChunk *chunk, gsize index, guint32 gid);

/* `type` and `compression` are Tiled's names. The value of a property of type class is that class's name. */
gboolean bl_tiled_set_property (BlTiledPart *part, const char *name, const char *type, const char *value,
                                GError **error);
gboolean bl_tiled_decode_base64 (BlTiledLayer *layer, BlTiledChunk *chunk, GString *text,
                                 const char *compression, GError **error);

/* Returns whether the map still opens, as it does in Tiled, when a file that it names gives this error. */
gboolean bl_tiled_can_do_without (const GError *error);

/* Fills in an external tileset from its `source`. */
gboolean bl_tiled_read_tileset (BlTiledTileset *tileset, BlTask *task, GError **error);

/* Reads the classes of the Tiled project in the map's folder, or in the nearest one above it. */
void bl_tiled_read_classes (BlTiledMap *map, BlTask *task);

/* Adds the defaults of a class where `properties` lacks them. `use` is the kind of part that has the class,
 * such as "layer". */
void bl_tiled_add_class_defaults (const BlTiledMap *map, const char *class, const char *use,
                                  BlProperties **properties);

/* Adds the defaults of each of a part's properties that is a class, and of the part's own class unless `use`
 * is NULL. */
void bl_tiled_complete_properties (const BlTiledMap *map, BlTiledPart *part, const char *use);

/* Returns the flag that a name such as “Walls” or “Ladders” stands for, or 0. */
guint16 bl_tiled_guess_flag (const char *name);

/* Makes the project. It frees the map's cells as it goes, so that a large map is never in memory twice. */
BlProject *bl_tiled_convert (BlTiledMap *map, const BlImportOptions *options, BlTask *task, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTiledMap, bl_tiled_map_free)
