/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns entities into objects, whose class is the entity's name. */
#include "core/edit/mapping/mapping.h"
#include "core/formats/ldtk/ldtk-reader.h"
#include "core/model/game/behaviour.h"

#include <glib/gi18n.h>
#include <math.h>

void
bl_ldtk_number_entities (BlLdtkReader *reader, JsonObject *instance)
{
  JsonArray *entities = bl_ldtk_get_list (reader, instance, "entityInstances");
  JsonObject *entity;

  for (guint i = 0; (entity = bl_ldtk_get_item (reader, entities, i)) != NULL; i++)
    {
      const char *iid = bl_ldtk_get_string (reader, entity, "iid", "");

      if (!g_hash_table_contains (reader->entity_ids, iid))
        g_hash_table_insert (reader->entity_ids, (gpointer) iid,
                             GUINT_TO_POINTER (bl_ldtk_choose_id (reader, iid)));
    }
}

/* The entity's pivot, as a fraction of its size, lies on its position. */
typedef struct
{
  BlPoint position;
  double pivot[2];
  int width;
  int height;
} Bounds;

static void
place_object (BlTiledObject *object, const Bounds *bounds, double width, double height)
{
  object->width = round (width);
  object->height = round (height);
  object->x = bounds->position.x - round (object->width * bounds->pivot[0]);
  object->y = bounds->position.y - round (object->height * bounds->pivot[1]);
}

static void
crop_tile (BlRect *box, const Bounds *bounds, double scale)
{
  int width = (int) CLAMP (round (bounds->width / scale), 1, box->width);
  int height = (int) CLAMP (round (bounds->height / scale), 1, box->height);

  *box = (BlRect){ box->x + (int) round ((box->width - width) * bounds->pivot[0]),
                   box->y + (int) round ((box->height - height) * bounds->pivot[1]), width, height };
}

/* Sizes the object as LDtk's `mode` shows the tile, and crops the tile's box if it does that. */
static void
fit_tile (BlLdtkReader *reader, BlTiledObject *object, const Bounds *bounds, const char *mode, BlRect *box)
{
  double across = (double) bounds->width / box->width;
  double down = (double) bounds->height / box->height;

  if (g_str_equal (mode, "FullSizeCropped"))
    crop_tile (box, bounds, 1);
  if (g_str_has_prefix (mode, "FullSize"))
    place_object (object, bounds, box->width, box->height);
  else if (g_str_equal (mode, "FitInside"))
    place_object (object, bounds, box->width * MIN (across, down), box->height * MIN (across, down));
  else if (g_str_equal (mode, "Cover"))
    crop_tile (box, bounds, MAX (across, down));
  else if (!g_str_equal (mode, "Stretch") && (across != 1 || down != 1))
    bl_ldtk_warn (reader,
                  _ ("an entity’s tile is stretched, where LDtk repeats it or cuts it into nine slices"));
}

/* An object is as large as its picture, so the entity's own size becomes the box that it is touched in. */
static void
keep_size (BlLdtkReader *reader, BlTiledObject *object, BlParameter parameter, double shown, int own)
{
  const BlParameterInfo *info = bl_parameter_info (parameter);

  if (shown != own && own <= info->most)
    bl_ldtk_set_int_property (reader, &object->part, info->property, BL_PROPERTY_INT, own);
}

static void
show_tile (BlLdtkReader *reader, BlTiledObject *object, const Bounds *bounds, JsonObject *tile,
           JsonObject *definition)
{
  BlLdtkTileset *tileset = bl_ldtk_look_up (reader, reader->tilesets, tile, "tilesetUid");

  if (tileset == NULL || !bl_ldtk_check_picture (reader, tileset))
    return;

  BlRect box = { bl_ldtk_need_int (reader, tile, "x", -BL_MAX_PICTURE_SIDE, BL_MAX_PICTURE_SIDE),
                 bl_ldtk_need_int (reader, tile, "y", -BL_MAX_PICTURE_SIDE, BL_MAX_PICTURE_SIDE),
                 bl_ldtk_need_int (reader, tile, "w", 1, BL_MAX_PICTURE_SIDE),
                 bl_ldtk_need_int (reader, tile, "h", 1, BL_MAX_PICTURE_SIDE) };

  fit_tile (reader, object, bounds, bl_ldtk_get_string (reader, definition, "tileRenderMode", "FitInside"),
            &box);
  object->gid = bl_ldtk_provide_tile (reader, tileset, &box);
  object->shape = BL_SHAPE_RECTANGLE;
  object->opacity = bl_ldtk_get_double (reader, definition, "tileOpacity", 0, 1, 1);
  keep_size (reader, object, BL_PARAMETER_BOX_WIDTH, object->width, bounds->width);
  keep_size (reader, object, BL_PARAMETER_BOX_HEIGHT, object->height, bounds->height);
}

/* LDtk's users draw regions hollow, and no actor is larger than a frame. */
static gboolean
is_region (BlLdtkReader *reader, JsonObject *definition, const Bounds *bounds)
{
  return bl_ldtk_get_bool (reader, definition, "hollow", FALSE)
         || MAX (bounds->width, bounds->height) > BL_MAX_FRAME_SIDE;
}

static void
read_entity (BlLdtkReader *reader, JsonObject *entity, BlTiledLayer *layer, int grid_size)
{
  JsonObject *definition = bl_ldtk_look_up (reader, reader->entity_definitions, entity, "defUid");
  BlTiledObject *object = bl_tiled_add_object (layer);
  Bounds bounds = { bl_ldtk_need_point (reader, entity, "px"),
                    .width = bl_ldtk_need_int (reader, entity, "width", 1, BL_MAX_POSITION),
                    .height = bl_ldtk_need_int (reader, entity, "height", 1, BL_MAX_POSITION) };
  BlLdtkEntityPlace place = { layer, grid_size, bl_ldtk_get_string (reader, entity, "iid", ""),
                              bl_ldtk_need_point (reader, entity, "__grid") };

  bl_ldtk_need_numbers (reader, entity, "__pivot", -BL_MAX_CELL_SIDE, BL_MAX_CELL_SIDE, bounds.pivot, 2);
  object->id = GPOINTER_TO_UINT (g_hash_table_lookup (reader->entity_ids, place.iid));
  bl_set_string (&object->part.class, bl_ldtk_get_string (reader, entity, "__identifier", ""));
  if (g_str_equal (bl_ldtk_get_string (reader, definition, "renderMode", ""), "Ellipse"))
    object->shape = BL_SHAPE_ELLIPSE;
  place_object (object, &bounds, bounds.width, bounds.height);
  show_tile (reader, object, &bounds, bl_ldtk_get_object (reader, entity, "__tile"), definition);
  if (object->gid == 0 && !is_region (reader, definition, &bounds))
    bl_ldtk_set_property (reader, &object->part, BL_WANTS_STAND_IN, BL_PROPERTY_BOOL, "true");
  place.foot = (BlTiledPoint){ object->x + floor (object->width / 2), object->y + object->height };
  bl_ldtk_take_tags (reader, entity, "__tags", &object->part);
  bl_ldtk_read_fields (reader, entity, &object->part, &place);
}

void
bl_ldtk_read_entities (BlLdtkReader *reader, JsonObject *instance, BlTiledLayer *layer)
{
  JsonArray *entities = bl_ldtk_get_list (reader, instance, "entityInstances");
  int grid_size = bl_ldtk_need_int (reader, instance, "__gridSize", 1, BL_MAX_CELL_SIDE);
  JsonObject *entity;

  for (guint i = 0; (entity = bl_ldtk_get_item (reader, entities, i)) != NULL; i++)
    read_entity (reader, entity, layer, grid_size);
}
