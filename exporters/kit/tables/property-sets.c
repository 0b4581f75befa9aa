/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/kit/tables/property-sets.h"

#include "core/bake/pack/pack-builder.h"
#include "core/model/game/behaviour.h"
#include "exporters/kit/tables/owner-names.h"

#include <math.h>

#define RGB_MASK 0xffffff

typedef struct
{
  gint32 property;
  gint32 whole;
  gint32 fraction;
  gint32 text;
  gint32 variable;
} Entry;

typedef struct
{
  BlKitSets *sets;
  const BlKitOwner *owner;
  GArray *entries;
  GHashTable *taken; /* the names that have entries */
} Gatherer;

void
bl_kit_sets_init (BlKitSets *sets, const BlProject *project, BlKitTables *tables)
{
  *sets = (BlKitSets){ project, tables, bl_kit_list_property_names (project), bl_kit_strings_new (),
                       bl_byte_store_new () };
}

void
bl_kit_sets_clear (BlKitSets *sets)
{
  g_clear_pointer (&sets->names, bl_byte_store_free);
  g_clear_pointer (&sets->texts, bl_byte_store_free);
  g_clear_pointer (&sets->sets, bl_byte_store_free);
}

/* Returns NULL if the name has one already. `is_in_play` says that the engine knows of the property. */
static Entry *
add_entry (Gatherer *gatherer, const char *name, gboolean is_in_play)
{
  if (!bl_kit_has_property_named (name) || !g_hash_table_add (gatherer->taken, (gpointer) name))
    return NULL;

  GPtrArray *values = (GPtrArray *) gatherer->owner->values;
  Entry entry = { (gint32) bl_kit_strings_add (gatherer->sets->names, name) };
  guint index;

  if (is_in_play && entry.property <= BL_KIT_LAST_BUILT_IN_PROPERTY)
    entry.variable = 1 + bl_kit_built_in_variable (entry.property);
  else if (is_in_play && values != NULL
           && g_ptr_array_find_with_equal_func (values, name, g_str_equal, &index))
    entry.variable = 1 + BL_VALUE_HEALTH + 1 + (gint32) index;
  g_array_append_val (gatherer->entries, entry);
  return &g_array_index (gatherer->entries, Entry, gatherer->entries->len - 1);
}

/* The engine takes any number in "path" for an object. */
static gboolean
is_reference (const BlProperty *property, gboolean is_in_play)
{
  return property->type == BL_PROPERTY_OBJECT
         || (is_in_play && bl_parameter_find (property->name) == BL_PARAMETER_PATH);
}

static void
add_property (Gatherer *gatherer, const BlProperty *property, gboolean is_in_play)
{
  Entry *entry = add_entry (gatherer, property->name, is_in_play);
  GHashTable *references = gatherer->owner->references;
  double number = 0;

  if (entry == NULL)
    return;
  if (property->type == BL_PROPERTY_STRING || property->type == BL_PROPERTY_FILE)
    entry->text = (gint32) bl_kit_strings_add (gatherer->sets->texts, property->value);
  if (property->type == BL_PROPERTY_COLOUR)
    number = g_ascii_strtoull (property->value + (*property->value == '#'), NULL, 16) & RGB_MASK;
  else if (!bl_property_to_number (property, &number))
    return;
  number = CLAMP (number, G_MININT32, G_MAXINT32);
  entry->whole = (gint32) number;
  if (!is_reference (property, is_in_play))
    entry->fraction =
        (gint32) CLAMP (round ((number - entry->whole) * BL_FIXED_ONE), -G_MAXUINT16, G_MAXUINT16);
  else
    {
      entry->whole = references == NULL
                         ? 0
                         : GPOINTER_TO_INT (g_hash_table_lookup (references, GINT_TO_POINTER (entry->whole)));
      entry->variable = 0;
    }
}

static void
add_properties (Gatherer *gatherer, const BlProperties *properties, gboolean are_in_play)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    add_property (gatherer, bl_properties_get (properties, i),
                  are_in_play && !bl_properties_get (properties, i)->is_inert);
}

/* A setting that the designer has left alone has the value that the editor shows for it. */
static void
add_defaults (Gatherer *gatherer, const BlObject *object)
{
  for (int i = 0; i < BL_FIRST_LEVEL_PARAMETER; i++)
    {
      const BlParameterInfo *info = bl_parameter_info (i);
      Entry *entry = info->fallback != 0 && info->choices == NULL
                             && bl_object_uses_parameter (gatherer->sets->project, object, i)
                         ? add_entry (gatherer, info->property, TRUE)
                         : NULL;

      if (entry != NULL)
        entry->whole = info->fallback;
    }
}

static void
add_object (Gatherer *gatherer, const BlObject *object)
{
  const BlProject *project = gatherer->sets->project;
  const BlTile *tile = bl_project_cell_tile (project, object->tile);
  const BlActorType *type = bl_project_find_type (project, object->type);
  const GPtrArray *values = gatherer->owner->values;

  add_properties (gatherer, object->properties, TRUE);
  add_properties (gatherer, tile == NULL ? NULL : tile->properties, FALSE);
  add_properties (gatherer, type == NULL ? NULL : type->properties, TRUE);
  add_defaults (gatherer, object);
  for (guint i = 0; values != NULL && i < values->len; i++)
    add_entry (gatherer, values->pdata[i], TRUE);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return ((const Entry *) a)->property - ((const Entry *) b)->property;
}

guint
bl_kit_sets_add (BlKitSets *sets, const BlKitOwner *owner)
{
  g_autoptr (GArray) entries = g_array_sized_new (FALSE, FALSE, sizeof (Entry), 1);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  Gatherer gatherer = { sets, owner, entries, taken };

  add_properties (&gatherer, owner->properties, FALSE);
  if (owner->object != NULL)
    add_object (&gatherer, owner->object);
  g_array_sort (entries, compare_entries);
  return bl_byte_store_add (sets->sets, entries->data, entries->len * sizeof (Entry));
}

void
bl_kit_sets_finish (BlKitSets *sets)
{
  BlKitTables *tables = sets->tables;

  for (guint i = 0; i < bl_byte_store_count (sets->sets); i++)
    {
      gsize size;
      const Entry *entries = bl_byte_store_get (sets->sets, i, &size);

      bl_kit_table_add (tables->entry_start, tables->entry_property->len);
      for (gsize j = 0; j < size / sizeof *entries; j++)
        {
          bl_kit_table_add (tables->entry_property, entries[j].property);
          bl_kit_table_add (tables->entry_whole, entries[j].whole);
          bl_kit_table_add (tables->entry_fraction, entries[j].fraction);
          bl_kit_table_add (tables->entry_text, entries[j].text);
          bl_kit_table_add (tables->entry_variable, entries[j].variable);
        }
    }
  bl_kit_table_add (tables->entry_start, tables->entry_property->len);
  bl_kit_table_add_strings (tables->text_start, tables->text_byte, sets->texts);
}
