/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fields for the properties that the engine reads from an object, a type or a level. */
#include "core/edit/properties/fields.h"
#include "core/edit/rules/argument-names.h"

#include <glib/gi18n.h>

static BlField *
describe (BlField *field, const BlParameterInfo *info)
{
  field->type = info->type;
  field->property = g_strdup (info->property);
  field->explanation = _ (info->explanation);
  return field;
}

BlField *
bl_field_add_parameter (GPtrArray *fields, BlParameter parameter, int value)
{
  const BlParameterInfo *info = bl_parameter_info (parameter);
  int id = BL_FIELD_PARAMETER + (int) parameter;

  if (info->type == BL_PROPERTY_BOOL)
    return describe (bl_field_add_switch (fields, id, _ (info->label), value), info);
  if (info->choices == NULL)
    return describe (bl_field_add_number (fields, id, _ (info->label), value, info->least, info->most), info);

  BlField *field = bl_field_add (fields, id, _ (info->label), info->type, info->choices[value].value);

  for (int i = 0; i <= info->most; i++)
    bl_field_offer (field, _ (info->choices[i].label), info->choices[i].value);
  return describe (field, info);
}

static const char *
read_text (const BlProject *project, const BlObject *object, BlParameter parameter)
{
  const BlProperty *property = bl_object_property (project, object, bl_parameter_info (parameter)->property);

  return property == NULL ? "" : property->value;
}

static BlField *
add_text (GPtrArray *fields, const BlProject *project, const BlObject *object, BlParameter parameter)
{
  const BlParameterInfo *info = bl_parameter_info (parameter);

  return describe (bl_field_add (fields, BL_FIELD_PARAMETER + (int) parameter, _ (info->label), info->type,
                                 read_text (project, object, parameter)),
                   info);
}

/* In a property, a level's name comes before a keyword. */
static void
offer_card (BlField *field, const BlProject *project, const char *label, int keyword)
{
  const char *word = bl_slot_info (BL_SLOT_LEVEL)->keywords[keyword];

  if (bl_project_find_level (project, word, NULL) < 0)
    bl_field_offer (field, label, word);
}

static void
offer_levels (BlField *field, const BlProject *project)
{
  bl_field_offer (field, _ ("The next level"), "");
  for (guint i = 0; i < project->levels->len; i++)
    bl_field_offer (field, bl_project_get_level (project, i)->name, bl_project_get_level (project, i)->name);
  offer_card (field, project, _ ("The ending"), BL_KEYWORD_ENDING);
  offer_card (field, project, _ ("The game over"), BL_KEYWORD_GAME_OVER);
}

static void
offer_entrances (BlField *field, const BlProject *project, const BlLevel *level, const BlObject *object)
{
  g_autoptr (GPtrArray) names =
      bl_project_list_entrances (project, level, read_text (project, object, BL_PARAMETER_LEVEL));

  bl_field_offer (field, _ ("The hero’s start"), "");
  for (guint i = 0; i < names->len; i++)
    bl_field_offer (field, names->pdata[i], names->pdata[i]);
}

static void
add_if_used (GPtrArray *fields, const BlProject *project, const BlLevel *level, const BlObject *object,
             BlParameter parameter)
{
  if (!bl_object_uses_parameter (project, object, parameter)
      || (parameter == BL_PARAMETER_PATH && level == NULL))
    return;

  /* Most lines are only paths, on which nothing is worth setting. */
  if (object->points->len > 0
      && bl_object_property (project, object, bl_parameter_info (parameter)->property) == NULL)
    return;
  if (parameter == BL_PARAMETER_LEVEL)
    offer_levels (add_text (fields, project, object, parameter), project);
  else if (parameter == BL_PARAMETER_ENTRANCE)
    offer_entrances (add_text (fields, project, object, parameter), project, level, object);
  else
    {
      BlField *field =
          bl_field_add_parameter (fields, parameter, bl_object_parameter (project, object, parameter));

      if (parameter == BL_PARAMETER_PATH)
        bl_field_offer_objects (field, level, TRUE);
    }
}

void
bl_object_list_parameters (GPtrArray *fields, const BlProject *project, const BlLevel *level,
                           const BlObject *object)
{
  /* What only a pickup or an exit has is what its user looks for first. */
  for (int i = BL_PARAMETER_VALUE; i <= BL_PARAMETER_ENTRANCE; i++)
    add_if_used (fields, project, level, object, i);
  for (int i = 0; i < BL_FIRST_LEVEL_PARAMETER; i++)
    if (i < BL_PARAMETER_VALUE || i > BL_PARAMETER_ENTRANCE)
      add_if_used (fields, project, level, object, i);
}
