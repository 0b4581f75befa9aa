/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merges actor types. One that the user has edited is theirs to keep, so a type is never a conflict. */
#include "core/edit/art/sprite-edits.h"
#include "core/edit/art/tileset-edits.h"
#include "core/edit/mapping/mapping.h"
#include "core/edit/types/stock-types.h"
#include "core/edit/types/type-edits.h"
#include "core/formats/reimport/merge.h"
#include "core/model/level/tile-use.h"

#include <glib/gi18n.h>

#define KIND "type "

static const BlMemberGroup groups[] = {
  { N_ ("properties"), { BL_MEMBER (PROPERTIES, BlActorType, properties) } },
  { 0 },
};

/* Takes out of a list of BlObjectPlace the objects that the record has, and returns those. */
static GArray *
take_imported (const BlProject *project, const BlImportRecord *record, GArray *places)
{
  g_autoptr (GArray) levels = bl_merge_list_levels (record);
  GArray *imported = g_array_new (FALSE, FALSE, sizeof (BlObjectPlace));

  for (guint i = 0; i < levels->len && places->len > 0; i++)
    {
      guint id = g_array_index (levels, BlRecordedLevel, i).id;
      g_autoptr (BlImportRecord) level = bl_merge_get_level_record (record, id);

      for (guint j = places->len; j-- > 0;)
        {
          BlObjectPlace place = g_array_index (places, BlObjectPlace, j);

          if (bl_project_get_level (project, place.level)->import_id != id
              || bl_merge_get_layer_of_object (level, bl_project_get_object (project, place)->id) == 0)
            continue;
          g_array_append_val (imported, place);
          g_array_remove_index_fast (places, j);
        }
    }
  return imported;
}

static gboolean
has_other_objects (const BlProject *project, const BlImportRecord *record, const char *type)
{
  g_autoptr (GArray) places = bl_project_list_objects_of_type (project, type);

  g_array_unref (take_imported (project, record, places));
  return places->len > 0;
}

BlProject *
bl_merge_rename_clashing_types (const BlProject *ours, const BlImportRecord *base, const BlProject *imported)
{
  BlProject *theirs = bl_shared_copy (imported);

  for (guint i = 0; i < imported->types->len && base != NULL; i++)
    {
      const char *name = bl_project_get_type (imported, i)->name;

      if (bl_project_find_type (ours, name) != NULL || !has_other_objects (ours, base, name))
        continue;

      g_autofree char *free = bl_project_name_incoming_type (ours, name);

      bl_project_rename_type (theirs, name, free, NULL);
    }
  return theirs;
}

/* Returns the id of the sheet of a type's stand-in, or 0 if its sprite is another. */
static guint
find_stand_in_sheet (const BlProject *project, const BlActorType *type)
{
  const BlSprite *sprite = bl_project_find_sprite (project, type->sprite);
  const BlAnimation *first = sprite == NULL ? NULL : bl_sprite_find_animation (sprite, NULL);
  guint sheet = first == NULL ? 0 : g_array_index (first->frames, BlFrame, 0).tileset;

  return sheet != 0 && g_str_has_prefix (sprite->name, BL_STAND_IN_PREFIX)
                 && g_str_equal (bl_project_find_tileset (project, sheet)->name, sprite->name)
                 && !bl_tileset_is_used (project, bl_project_tileset_index (project, sheet))
             ? sheet
             : 0;
}

const char *
bl_merge_get_stand_in (const BlProject *project, const BlActorType *type)
{
  return find_stand_in_sheet (project, type) == 0
             ? NULL
             : bl_project_find_sprite (project, type->sprite)->name + strlen (BL_STAND_IN_PREFIX);
}

gboolean
bl_merge_types_agree (const BlActorType *a, const BlActorType *b)
{
  g_autoptr (GArray) sums = bl_merge_sum (NULL, groups, a);

  return bl_merge_is_untouched (NULL, groups, sums, b);
}

BlProject *
bl_merge_leave_out_type_sprites (const BlProject *imported)
{
  BlProject *theirs = bl_shared_copy (imported);

  for (guint i = 0; i < imported->types->len; i++)
    {
      const BlActorType *type = bl_project_get_type (imported, i);
      int sprite = bl_project_sprite_index (theirs, type->sprite);
      int sheet = bl_project_tileset_index (theirs, find_stand_in_sheet (imported, type));

      if (sprite >= 0)
        g_ptr_array_remove_index (theirs->sprites, sprite);
      if (sheet >= 0)
        bl_project_remove_tileset (theirs, sheet);
    }
  return theirs;
}

/* Returns our id for a new sprite like that of their type, or 0. */
static guint
add_sprite (BlReimport *merge, const BlActorType *theirs)
{
  const BlSprite *original = bl_project_find_sprite (merge->whole, theirs->sprite);

  if (original == NULL)
    return 0;

  const char *stand_in = bl_merge_get_stand_in (merge->whole, theirs);

  if (stand_in != NULL)
    return bl_project_provide_stand_in (merge->ours, stand_in);

  g_autoptr (BlSprite) sprite = bl_merge_translate_sprite (merge, original);

  return sprite == NULL
             ? 0
             : bl_project_get_sprite (merge->ours, bl_project_add_sprite (merge->ours, sprite))->id;
}

static void
add_type (BlReimport *merge, const BlActorType *theirs)
{
  g_autoptr (GError) error = NULL;

  if (!bl_project_has_capacity_for_type (merge->ours, &error))
    {
      bl_merge_fail (merge, "%s", error->message);
      return;
    }

  BlActorType *type = bl_shared_copy (theirs);

  type->sprite = add_sprite (merge, theirs);
  g_ptr_array_add (merge->ours->types, type);
}

/* One that the user has removed or renamed comes back only for new objects. */
static void
merge_type (BlReimport *merge, const char *key, const BlActorType *theirs)
{
  const GArray *sums = bl_merge_record (merge, groups, key, theirs);
  const GArray *base = bl_import_record_find (merge->base, key);

  if (merge->ours == NULL)
    return;

  int index = bl_project_type_index (merge->ours, theirs->name);

  if (index < 0 && (base == NULL || bl_project_count_objects_of_type (merge->ours, theirs->name) > 0))
    add_type (merge, theirs);
  if (index < 0 || base == NULL || bl_sums_agree (sums, base, 0))
    return;
  if (bl_merge_is_untouched (merge, groups, base, bl_project_get_type (merge->ours, index)))
    bl_shared_set (&bl_project_edit_type (merge->ours, index)->properties, theirs->properties);
  else if (!bl_merge_is_untouched (merge, groups, sums, bl_project_get_type (merge->ours, index)))
    bl_task_warn (merge->task,
                  _ ("type “%s” has been changed in the source too, but stays as it is in the project"),
                  theirs->name);
}

static void
give_back_name (BlProject *project, const BlImportRecord *record, GArray *places, const char *name)
{
  g_autoptr (GArray) imported = take_imported (project, record, places);

  for (guint i = 0; i < imported->len; i++)
    bl_set_string (&bl_project_edit_object (project, g_array_index (imported, BlObjectPlace, i))->type, name);
}

/* A mapping has made scenery of the source's objects of this type, so the type must give up its name. It
 * stays only for what the user has done with it. */
static void
set_type_aside (BlReimport *merge, const char *name, const GArray *base)
{
  BlProject *ours = merge->ours;
  g_autoptr (GArray) places = bl_project_list_objects_of_type (ours, name);
  g_autofree char *free = bl_project_suggest_type_name (ours, name);
  g_autoptr (BlProperties) of_class = NULL;
  BlRoles roles;

  if (!bl_project_rename_type (ours, name, free, NULL))
    return;
  give_back_name (ours, merge->record, places, name);
  /* A mapping of the class holds for the other maps too, which cannot see that the type has gone. */
  bl_properties_set (&of_class, "class", BL_PROPERTY_STRING, name);
  for (guint i = 0;
       i < ours->imports->len && bl_mappings_match (merge->theirs->mappings, NULL, of_class, &roles); i++)
    if (ours->imports->pdata[i] != merge->base)
      give_back_name (ours, ours->imports->pdata[i], places, name);
  if (bl_project_count_objects_of_type (ours, free) == 0
      && bl_merge_is_untouched (merge, groups, base, bl_project_find_type (ours, free)))
    bl_project_remove_type (ours, free);
}

void
bl_merge_types (BlReimport *merge)
{
  for (guint i = 0; i < merge->theirs->types->len; i++)
    {
      const BlActorType *type = bl_project_get_type (merge->theirs, i);
      g_autofree char *key = g_strconcat (KIND, type->name, NULL);

      merge_type (merge, key, type);
    }

  g_autoptr (GPtrArray) dropped = bl_merge_list_dropped (merge, KIND);

  for (guint i = 0; i < dropped->len; i++)
    {
      const char *name = (const char *) dropped->pdata[i] + strlen (KIND);

      if (bl_project_type_index (merge->ours, name) >= 0 && bl_project_type_index (merge->theirs, name) < 0
          && bl_project_count_objects_of_type (merge->theirs, name) > 0)
        set_type_aside (merge, name, bl_import_record_find (merge->base, dropped->pdata[i]));
    }
}
