/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An object's built-in fields: what it is, how it looks, its behaviour's settings, and its place. */
#include "core/edit/objects/object-geometry.h"
#include "core/edit/properties/fields.h"

#include <glib/gi18n.h>

static BlField *
add_number (GPtrArray *fields, int id, const char *label, int value, int least, int most)
{
  g_autofree char *text = g_strdup_printf ("%d", value);
  BlField *field = bl_field_add (fields, id, label, BL_PROPERTY_INT, text);

  field->least = least;
  field->most = most;
  return field;
}

static BlField *
add_switch (GPtrArray *fields, int id, const char *label, gboolean is_on)
{
  return bl_field_add (fields, id, label, BL_PROPERTY_BOOL, is_on ? "true" : "false");
}

static void
add_behaviour (GPtrArray *fields, const BlObject *object)
{
  BlBehaviour behaviour = bl_object_behaviour (object);
  BlField *field = bl_field_add (fields, BL_FIELD_BEHAVIOUR, _ ("Behaviour"), BL_PROPERTY_STRING,
                                 bl_behaviour_info (behaviour)->type);

  for (int i = 0; i < BL_BEHAVIOUR_COUNT; i++)
    bl_field_offer (field, _ (bl_behaviour_info (i)->label), bl_behaviour_info (i)->type);
  if (behaviour == BL_BEHAVIOUR_SCENERY)
    bl_field_add (fields, BL_FIELD_TYPE, _ ("Type"), BL_PROPERTY_STRING, object->type)->explanation =
        _ ("Any word, for your own code");
}

static void
offer_id (BlField *field, const char *label, guint id)
{
  g_autofree char *value = g_strdup_printf ("%u", id);

  bl_field_offer (field, label, value);
}

static BlField *
add_parameter (GPtrArray *fields, const BlProject *project, const BlLevel *level, const BlObject *object,
               BlParameter parameter)
{
  const BlParameterInfo *info = bl_parameter_info (parameter);
  const BlProperty *property = bl_properties_find (object->properties, info->property);
  int id = BL_FIELD_PARAMETER + (int) parameter;
  int value = bl_object_parameter (project, object, parameter);
  BlField *field;

  if (info->type == BL_PROPERTY_BOOL)
    return add_switch (fields, id, _ (info->label), value);
  if (parameter == BL_PARAMETER_LEVEL)
    {
      field = bl_field_add (fields, id, _ (info->label), info->type, property == NULL ? "" : property->value);
      bl_field_offer (field, _ ("The next level"), "");
      for (guint i = 0; i < project->levels->len; i++)
        bl_field_offer (field, bl_project_get_level (project, i)->name,
                        bl_project_get_level (project, i)->name);
      return field;
    }
  if (info->type == BL_PROPERTY_STRING && info->choices == NULL)
    return bl_field_add (fields, id, _ (info->label), info->type, property == NULL ? "" : property->value);
  field = add_number (fields, id, _ (info->label), value, info->least, info->most);
  for (int i = 0; info->choices != NULL && i <= info->most; i++)
    offer_id (field, _ (info->choices[i].label), i);
  if (parameter == BL_PARAMETER_PATH)
    bl_field_offer_objects (field, level, TRUE);
  return field;
}

static void
add_appearance (GPtrArray *fields, const BlProject *project, const BlObject *object)
{
  const BlSprite *sprite = bl_project_find_sprite (project, object->sprite);
  BlField *field = add_number (fields, BL_FIELD_SPRITE, _ ("Sprite"), (int) object->sprite, 0, G_MAXINT);

  bl_field_offer (field, object->tile.tileset != 0 ? _ ("Its tile") : _ ("None"), "0");
  for (guint i = 0; i < project->sprites->len; i++)
    offer_id (field, bl_project_get_sprite (project, i)->name, bl_project_get_sprite (project, i)->id);
  if (sprite != NULL && bl_object_behaviour (object) != BL_BEHAVIOUR_HERO)
    {
      field = add_number (fields, BL_FIELD_ANIMATION, _ ("Animation"), (int) object->animation, 0, G_MAXINT);
      bl_field_offer (field, _ ("By its motion"), "0");
      for (guint i = 0; i < sprite->animations->len; i++)
        offer_id (field, bl_sprite_get_animation (sprite, i)->name, bl_sprite_get_animation (sprite, i)->id);
    }
  if (bl_object_is_actor (project, object))
    add_switch (fields, BL_FIELD_MIRRORED, _ ("Mirrored"), object->tile.flips & BL_FLIP_HORIZONTAL);
}

void
bl_object_list_fields (GPtrArray *fields, const BlProject *project, const BlLevel *level, guint id)
{
  const BlLayer *layer;
  const BlObject *object = bl_level_find_object (level, id, &layer);
  BlObjectGeometry geometry = bl_object_geometry_of (project, layer, object);

  bl_field_add (fields, BL_FIELD_NAME, _ ("Name"), BL_PROPERTY_STRING, object->name);
  add_behaviour (fields, object);
  for (int i = 0; i < BL_PARAMETER_COUNT; i++)
    if (bl_object_uses_parameter (project, object, i))
      add_parameter (fields, project, level, object, i)->explanation = _ (bl_parameter_info (i)->explanation);
  if (object->points->len == 0)
    add_appearance (fields, project, object);
  add_switch (fields, BL_FIELD_VISIBLE, _ ("Visible"), object->visible);
  add_number (fields, BL_FIELD_X, _ ("X"), object->x, -BL_MAX_POSITION, BL_MAX_POSITION);
  add_number (fields, BL_FIELD_Y, _ ("Y"), object->y, -BL_MAX_POSITION, BL_MAX_POSITION);
  if (!bl_object_geometry_is_resizable (&geometry))
    return;
  add_number (fields, BL_FIELD_WIDTH, _ ("Width"), object->width, 0, BL_MAX_POSITION);
  add_number (fields, BL_FIELD_HEIGHT, _ ("Height"), object->height, 0, BL_MAX_POSITION);
}

static void
set_parameter (BlLevel *level, BlObject *object, BlParameter parameter, const char *value, int number)
{
  const BlParameterInfo *info = bl_parameter_info (parameter);

  if (parameter == BL_PARAMETER_PATH)
    bl_level_set_path (level, object->id, number);
  else if (info->type != BL_PROPERTY_STRING || info->choices != NULL)
    bl_object_set_parameter (object, parameter, number);
  else if (value[0] == '\0')
    bl_properties_remove (&object->properties, info->property);
  else
    bl_properties_set (&object->properties, info->property, info->type, value);
}

void
bl_object_set_field (BlProject *project, BlLevel *level, guint id, int field, const char *value)
{
  BlObject *object = bl_level_edit_object (level, id);
  g_autoptr (BlIds) ids = bl_ids_new (id);
  int number = g_str_equal (value, "true") ? 1 : (int) g_ascii_strtoll (value, NULL, 10);

  switch (field)
    {
    case BL_FIELD_NAME:
      bl_set_string (&object->name, value);
      break;
    case BL_FIELD_BEHAVIOUR:
    case BL_FIELD_TYPE:
      bl_set_string (&object->type, value);
      break;
    case BL_FIELD_SPRITE:
      object->sprite = number;
      object->animation = 0;
      bl_object_fit_picture (object, project);
      break;
    case BL_FIELD_ANIMATION:
      object->animation = number;
      bl_object_fit_picture (object, project);
      break;
    case BL_FIELD_MIRRORED:
      object->tile.flips = (object->tile.flips & ~BL_FLIP_HORIZONTAL) | (number ? BL_FLIP_HORIZONTAL : 0);
      break;
    case BL_FIELD_VISIBLE:
      object->visible = number;
      break;
    case BL_FIELD_X:
      bl_objects_move (level, ids, (BlPoint){ number - object->x, 0 });
      break;
    case BL_FIELD_Y:
      bl_objects_move (level, ids, (BlPoint){ 0, number - object->y });
      break;
    case BL_FIELD_WIDTH:
      object->width = number;
      break;
    case BL_FIELD_HEIGHT:
      object->height = number;
      break;
    default:
      set_parameter (level, object, field - BL_FIELD_PARAMETER, value, number);
    }
}
