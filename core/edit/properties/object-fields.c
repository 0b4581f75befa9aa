/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An object's fields: its type, what it inherits from that, how it looks, and its place. */
#include "core/edit/objects/object-geometry.h"
#include "core/edit/objects/object-types.h"
#include "core/edit/properties/fields.h"
#include "core/edit/rules/argument-names.h"
#include "core/model/game/rules/rule.h"

#include <glib/gi18n.h>

static void
add_type (GPtrArray *fields, const BlProject *project, const BlObject *object)
{
  const BlActorType *type = bl_project_find_type (project, object->type);
  const BlActorType *scenery = bl_project_find_type (project, bl_behaviour_info (BL_BEHAVIOUR_SCENERY)->type);
  g_autoptr (GPtrArray) types = bl_project_list_types (project);
  BlField *field = bl_field_add (fields, BL_FIELD_TYPE, _ ("Type"), BL_PROPERTY_STRING,
                                 (type != NULL ? type : scenery)->name);

  for (guint i = 0; i < types->len; i++)
    bl_field_offer (field, ((const BlActorType *) types->pdata[i])->name,
                    ((const BlActorType *) types->pdata[i])->name);
  if (type == NULL || type == scenery)
    bl_field_add (fields, BL_FIELD_CLASS, _ ("Class"), BL_PROPERTY_STRING, object->type)->explanation =
        _ ("Any word, for your own code");
}

/* These come early, since they are what sets one sign or switch apart from the next. */
static void
add_inherited (GPtrArray *fields, const BlProject *project, const BlLevel *level, const BlObject *object)
{
  const BlActorType *type = bl_project_find_type (project, object->type);

  for (guint i = 0; type != NULL && i < bl_properties_count (type->properties); i++)
    {
      const BlProperty *usual = bl_properties_get (type->properties, i);

      if (!g_str_equal (usual->name, BL_RULES_PROPERTY)
          && !bl_object_has_parameter_named (project, object, usual->name))
        bl_field_add_property (fields, bl_object_property (project, object, usual->name), level);
    }
}

static void
add_appearance (GPtrArray *fields, const BlProject *project, const BlObject *object)
{
  const BlSprite *sprite = bl_project_find_sprite (project, bl_object_sprite (project, object));
  const BlActorType *type = bl_project_find_type (project, object->type);
  gboolean can_inherit = type != NULL && type->sprite != 0 && object->tile.tileset == 0;
  BlField *field =
      bl_field_add_number (fields, BL_FIELD_SPRITE, _ ("Sprite"), (int) object->sprite, 0, G_MAXINT);

  bl_field_offer_sprites (field, project,
                          object->tile.tileset != 0 ? _ ("Its tile")
                          : can_inherit             ? _ ("Its type’s")
                                                    : _ ("None"));
  if (can_inherit)
    field->origin = object->sprite != 0 ? BL_FIELD_IS_OVERRIDDEN : BL_FIELD_IS_INHERITED;
  if (sprite != NULL && !bl_object_is_played (project, object))
    {
      field = bl_field_add_number (fields, BL_FIELD_ANIMATION, _ ("Animation"), (int) object->animation, 0,
                                   G_MAXINT);
      bl_field_offer (field, _ ("By its motion"), "0");
      for (guint i = 0; i < sprite->animations->len; i++)
        bl_field_offer_id (field, bl_sprite_get_animation (sprite, i)->name,
                           bl_sprite_get_animation (sprite, i)->id);
    }
  if (bl_object_is_actor (project, object))
    bl_field_add_switch (fields, BL_FIELD_MIRRORED, _ ("Mirrored"), object->tile.flips & BL_FLIP_HORIZONTAL);
}

static void
add_behaviour (GPtrArray *fields, const BlProject *project, const BlLevel *level, const BlObject *object)
{
  guint first = fields->len;

  add_inherited (fields, project, level, object);
  bl_object_list_parameters (fields, project, level, object);
  for (guint i = first; i < fields->len; i++)
    {
      BlField *field = fields->pdata[i];

      field->origin = bl_properties_find_active (object->properties, field->property) != NULL
                          ? BL_FIELD_IS_OVERRIDDEN
                          : BL_FIELD_IS_INHERITED;
    }
}

void
bl_object_list_fields (GPtrArray *fields, const BlProject *project, const BlLevel *level, guint id)
{
  const BlLayer *layer;
  const BlObject *object = bl_level_find_object (level, id, &layer);
  BlObjectGeometry geometry = bl_object_geometry_of (project, layer, object);

  bl_field_add (fields, BL_FIELD_NAME, _ ("Name"), BL_PROPERTY_STRING, object->name);
  add_type (fields, project, object);
  add_behaviour (fields, project, level, object);
  if (object->points->len == 0)
    add_appearance (fields, project, object);
  bl_field_add_switch (fields, BL_FIELD_VISIBLE, _ ("Visible"), object->visible);
  bl_field_add_number (fields, BL_FIELD_X, _ ("X"), object->x, -BL_MAX_POSITION, BL_MAX_POSITION);
  bl_field_add_number (fields, BL_FIELD_Y, _ ("Y"), object->y, -BL_MAX_POSITION, BL_MAX_POSITION);
  if (!bl_object_geometry_is_resizable (&geometry))
    return;
  bl_field_add_number (fields, BL_FIELD_WIDTH, _ ("Width"), object->width, 0, BL_MAX_POSITION);
  bl_field_add_number (fields, BL_FIELD_HEIGHT, _ ("Height"), object->height, 0, BL_MAX_POSITION);
}

/* Whether the object would have that value without a property of its own. */
static gboolean
inherits (const BlProject *project, const BlObject *object, const BlField *field)
{
  BlObject bare = { .type = object->type };
  const BlProperty *usual = bl_object_property (project, &bare, field->property);
  const BlProperty *own = bl_properties_find (object->properties, field->property);
  BlParameter parameter = field->id - BL_FIELD_PARAMETER;

  if (field->id < BL_FIELD_PARAMETER)
    return usual != NULL && g_str_equal (usual->value, own->value);
  if (field->type == BL_PROPERTY_STRING && bl_parameter_info (parameter)->choices == NULL)
    return g_str_equal (usual == NULL ? "" : usual->value, own->value);
  return bl_object_parameter (project, &bare, parameter) == bl_object_parameter (project, object, parameter);
}

static void
set_property (const BlProject *project, BlObject *object, const BlField *field, const char *value)
{
  bl_properties_set (&object->properties, field->property, field->type, value);
  if (inherits (project, object, field))
    bl_properties_remove (&object->properties, field->property);
}

static void
set_type (BlProject *project, BlObject *object, const char *name, gboolean is_chosen)
{
  guint sprite = bl_object_sprite (project, object);
  const BlActorType *type = is_chosen ? bl_project_provide_type (project, name, NULL) : NULL;

  if (is_chosen && type == NULL)
    return;
  bl_set_string (&object->type, is_chosen ? type->name : name);
  if (bl_object_sprite (project, object) == sprite)
    return;
  object->animation = 0;
  if (object->visible)
    bl_object_fit_picture (object, project);
}

/* An exit that now leads elsewhere keeps its entrance only if that level has one of the name. */
static void
drop_missing_entrance (const BlProject *project, const BlLevel *level, BlObject *object,
                       const BlField *changed)
{
  const char *property = bl_parameter_info (BL_PARAMETER_ENTRANCE)->property;
  const BlProperty *entrance = bl_properties_find_active (object->properties, property);

  if (changed->id != BL_FIELD_PARAMETER + BL_PARAMETER_LEVEL || entrance == NULL)
    return;

  const BlProperty *target = bl_object_property (project, object, changed->property);
  g_autoptr (GPtrArray) names =
      bl_project_list_entrances (project, level, target == NULL ? "" : target->value);

  if (!g_ptr_array_find_with_equal_func (names, entrance->value, g_str_equal, NULL))
    bl_properties_remove (&object->properties, property);
}

void
bl_object_reset_field (BlProject *project, BlLevel *level, guint id, const BlField *field)
{
  if (field->property == NULL)
    bl_object_set_field (project, level, id, field, "0");
  else
    bl_properties_remove (&bl_level_edit_object (level, id)->properties, field->property);
  drop_missing_entrance (project, level, bl_level_edit_object (level, id), field);
}

void
bl_object_set_field (BlProject *project, BlLevel *level, guint id, const BlField *field, const char *value)
{
  BlObject *object = bl_level_edit_object (level, id);
  g_autoptr (BlIds) ids = bl_ids_new (id);
  int number = g_str_equal (value, "true") ? 1 : (int) g_ascii_strtoll (value, NULL, 10);

  switch (field->id)
    {
    case BL_FIELD_TYPE:
    case BL_FIELD_CLASS:
      set_type (project, object, value, field->id == BL_FIELD_TYPE);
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
      bl_objects_move (project, level, ids, (BlPoint){ number - object->x, 0 });
      break;
    case BL_FIELD_Y:
      bl_objects_move (project, level, ids, (BlPoint){ 0, number - object->y });
      break;
    case BL_FIELD_WIDTH:
      object->width = number;
      break;
    case BL_FIELD_HEIGHT:
      object->height = number;
      break;
    case BL_FIELD_PARAMETER + BL_PARAMETER_PATH:
      bl_level_set_path (project, level, id, number);
      break;
    default:
      set_property (project, object, field, value);
      drop_missing_entrance (project, level, object, field);
    }
}
