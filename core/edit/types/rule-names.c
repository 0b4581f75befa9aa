/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/types/rule-names.h"

#include "core/edit/objects/object-iterator.h"
#include "core/model/game/stock-types.h"
#include "core/model/level/prefab.h"
#include "core/model/text/game-text.h"

#define TYPE_SLOTS (1u << BL_SLOT_WHO | 1u << BL_SLOT_TYPE)
#define OBJECT_SLOTS (1u << BL_SLOT_ACTOR | 1u << BL_SLOT_RECEIVER | 1u << BL_SLOT_AREA)
#define CASELESS_SLOTS (TYPE_SLOTS | 1u << BL_SLOT_ANIMATION)
#define SOUND_SLOTS(kind) (1u << ((kind) == BL_SOUND_TUNE ? BL_SLOT_TUNE : BL_SLOT_EFFECT))
#define SPRITE_CODE "{" BL_SPRITE_CODE_PREFIX

typedef struct
{
  BlProject *project;
  guint slots; /* a bit for each BlSlot that can hold the name */
  const char *from;
  const char *to;
  int level;             /* the index of the one that has the layer or the object, or -1 */
  gboolean is_elsewhere; /* another level has that name too */
  guint sprite;          /* the id of the one that has the animation, or 0 */
} Renaming;

/* Returns the name in one of a clause's arguments, or NULL if that is of another kind or a keyword. */
static const char *
read_name (const BlRuleOwner *owner, const BlClause *clause, int index, guint slots)
{
  BlSlot slot = bl_verb_info (clause->verb)->slots[index];

  return slots & 1u << slot && bl_argument_keyword (&clause->arguments[index], slot) == BL_NO_KEYWORD
             ? bl_rule_owner_read_name (owner, &clause->arguments[index])
             : NULL;
}

static void
list_names (const BlRuleOwner *owner, guint slots, GPtrArray *names)
{
  /* A level can have thousands of pickups, and the built-in rules name no type or object. */
  if (slots != SOUND_SLOTS (BL_SOUND_EFFECT) && slots != 1u << BL_SLOT_LEVEL && owner->type != NULL
      && owner->type == bl_built_in_type_find (owner->type->name))
    return;

  g_autoptr (GArray) rules = bl_rules_parse (bl_rule_owner_text (owner));

  for (guint i = 0; i < rules->len; i++)
    {
      const BlRule *rule = &g_array_index (rules, BlRule, i);

      for (guint j = 0; j < rule->clauses->len * BL_MAX_ARGUMENTS; j++)
        {
          const char *name = read_name (owner, bl_rule_get_clause (rule, j / BL_MAX_ARGUMENTS),
                                        (int) j % BL_MAX_ARGUMENTS, slots);

          if (name != NULL && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
            g_ptr_array_add (names, g_strdup (name));
        }
    }
}

void
bl_rule_owner_list_types (const BlRuleOwner *owner, GPtrArray *names)
{
  list_names (owner, TYPE_SLOTS, names);
}

void
bl_rule_owner_list_objects (const BlRuleOwner *owner, GPtrArray *names)
{
  list_names (owner, OBJECT_SLOTS, names);
}

void
bl_rule_owner_list_levels (const BlRuleOwner *owner, GPtrArray *names)
{
  list_names (owner, 1u << BL_SLOT_LEVEL, names);
}

void
bl_rule_owner_list_sounds (const BlRuleOwner *owner, BlSoundKind kind, GPtrArray *names)
{
  list_names (owner, SOUND_SLOTS (kind), names);
}

static int
find_level_index (const BlRuleOwner *owner)
{
  guint index = 0;

  return g_ptr_array_find (owner->project->levels, owner->level, &index) ? (int) index : -1;
}

/* Whether a name in that slot is looked up in the level or the sprite that the renaming is about. */
static gboolean
is_in_scope (const Renaming *renaming, const BlRuleOwner *owner, const BlClause *clause, BlSlot slot)
{
  if (renaming->sprite != 0)
    return renaming->sprite
           == (owner->object != NULL ? bl_object_sprite (owner->project, owner->object)
               : owner->type != NULL ? owner->type->sprite
                                     : 0);
  if (renaming->level < 0)
    return TRUE;

  int own = find_level_index (owner);

  if (slot != BL_SLOT_ENTRANCE)
    return own < 0 ? !renaming->is_elsewhere : own == renaming->level;

  const char *level = bl_rule_owner_read_name (owner, clause->arguments);

  if (bl_argument_keyword (clause->arguments, BL_SLOT_LEVEL) != BL_KEYWORD_NEXT && *level != '\0')
    return bl_project_find_level (owner->project, level, NULL) == renaming->level;
  return own < 0 ? !renaming->is_elsewhere : own + 1 == renaming->level;
}

/* Returns the text with the new name in each code that shows the sprite, or NULL if none does. */
static char *
rename_in_codes (const Renaming *renaming, const char *text)
{
  g_autofree char *code = g_strconcat (SPRITE_CODE, renaming->from, NULL);
  g_autoptr (GString) renamed = g_string_new (NULL);
  gsize length = strlen (code);

  for (const char *next = text; *next != '\0';)
    if (g_str_has_prefix (next, code) && (next[length] == '}' || next[length] == '*'))
      {
        g_string_append_printf (renamed, SPRITE_CODE "%s", renaming->to);
        next += length;
      }
    else
      {
        gssize count = g_str_has_prefix (next, "{{") ? 2 : 1;

        g_string_append_len (renamed, next, count);
        next += count;
      }
  return g_str_equal (renamed->str, text) ? NULL : g_strdup (renamed->str);
}

/* Returns what takes the place of a name or a text, or NULL if it stays. */
static char *
find_replacement (const Renaming *renaming, const char *name)
{
  if (renaming->slots == 1u << BL_SLOT_TEXT)
    return rename_in_codes (renaming, name);
  return (renaming->slots & CASELESS_SLOTS ? g_ascii_strcasecmp : strcmp) (name, renaming->from) == 0
             ? g_strdup (renaming->to)
             : NULL;
}

/* Returns whether the clause has changed. */
static gboolean
rename_argument (const Renaming *renaming, const BlRuleOwner *owner, BlClause *clause, int index,
                 BlProperties **properties)
{
  BlArgument *argument = &clause->arguments[index];
  BlSlot slot = bl_verb_info (clause->verb)->slots[index];
  const char *name = read_name (owner, clause, index, renaming->slots);
  const BlProperty *shadow =
      argument->is_quoted || name == NULL ? NULL : bl_rule_owner_property (owner, argument->text);
  g_autofree char *to = name == NULL ? NULL : find_replacement (renaming, name);

  if (to == NULL || !is_in_scope (renaming, owner, clause, slot))
    return FALSE;
  if (name != argument->text)
    {
      bl_properties_set (properties, argument->text, BL_PROPERTY_STRING, to);
      return FALSE;
    }
  /* A property that holds an object goes by its id. */
  if (shadow != NULL && OBJECT_SLOTS & 1u << slot)
    return FALSE;
  bl_set_string (&argument->text, to);
  argument->is_quoted = argument->is_quoted || bl_argument_keyword (argument, slot) != BL_NO_KEYWORD
                        || bl_rule_owner_property (owner, to) != NULL;
  return TRUE;
}

/* Replaces the rule's line in `text` by its clauses, and keeps its comment. */
static void
reprint (GString *text, const BlRule *rule)
{
  const char *start = text->str;
  g_autofree char *line = bl_rule_print (rule->clauses);

  for (int number = 1; number < rule->line; number++)
    {
      start += strcspn (start, "\r\n");
      start += g_str_has_prefix (start, "\r\n") ? 2 : 1;
    }

  gssize place = start - text->str;
  const char *end = rule->comment_column == 0 ? start + strcspn (start, "\r\n")
                                              : g_utf8_offset_to_pointer (start, rule->comment_column - 1);

  g_string_erase (text, place, end - start);
  g_string_insert (text, place, rule->comment_column == 0 ? "" : " ");
  g_string_insert (text, place, line);
}

/* `properties` must not be the list that the owner reads, but another reference to it. */
static void
rename_in_properties (const Renaming *renaming, const BlRuleOwner *owner, BlProperties **properties)
{
  g_autoptr (GString) text = g_string_new (bl_rule_owner_text (owner));
  g_autoptr (GArray) rules = bl_rules_parse (text->str);

  for (guint i = 0; i < rules->len; i++)
    {
      const BlRule *rule = &g_array_index (rules, BlRule, i);
      gboolean has_changed = FALSE;

      for (guint j = 0; j < rule->clauses->len * BL_MAX_ARGUMENTS; j++)
        has_changed |=
            rename_argument (renaming, owner, &g_array_index (rule->clauses, BlClause, j / BL_MAX_ARGUMENTS),
                             (int) j % BL_MAX_ARGUMENTS, properties);
      if (has_changed)
        reprint (text, rule);
    }
  /* A type's rules, as they run on one object, can change only that object's properties. */
  if (!g_str_equal (text->str, bl_rule_owner_text (owner)) && (owner->type == NULL || owner->object == NULL))
    bl_properties_set (properties, BL_RULES_PROPERTY, BL_PROPERTY_STRING, text->str);
}

static void
rename_outside_project (const Renaming *renaming, BlProperties **properties)
{
  g_autoptr (BlProperties) before = bl_shared_ref (*properties);

  rename_in_properties (renaming, &(BlRuleOwner){ .type = &(BlActorType){ .properties = before } },
                        properties);
}

void
bl_properties_rename_type (BlProperties **properties, const char *from, const char *to)
{
  rename_outside_project (&(Renaming){ NULL, TYPE_SLOTS, from, to, -1 }, properties);
}

void
bl_properties_rename_object (BlProperties **properties, const char *from, const char *to)
{
  rename_outside_project (&(Renaming){ NULL, OBJECT_SLOTS, from, to, -1 }, properties);
}

void
bl_properties_rename_signal (BlProperties **properties, const char *from, const char *to)
{
  rename_outside_project (&(Renaming){ NULL, 1u << BL_SLOT_SIGNAL, from, to, -1 }, properties);
}

static const BlProperties *
get_properties (const BlRuleOwner *owner)
{
  if (owner->object != NULL)
    return owner->object->properties;
  if (owner->type != NULL)
    return owner->type->properties;
  return owner->level != NULL ? owner->level->properties
                              : bl_project_cell_tile (owner->project, owner->tile)->properties;
}

/* The owner is in a snapshot of the project. */
static BlProperties **
edit_properties (BlProject *project, const BlRuleOwner *owner)
{
  if (owner->level != NULL)
    {
      BlLevel *level = bl_project_edit_level (project, find_level_index (owner));

      return owner->object == NULL ? &level->properties
                                   : &bl_level_edit_object (level, owner->object->id)->properties;
    }
  if (owner->type != NULL)
    return &bl_project_edit_type (project, bl_project_type_index (project, owner->type->name))->properties;
  return &bl_tileset_edit_tile (
              bl_project_edit_tileset (project, bl_project_tileset_index (project, owner->tile.tileset)),
              owner->tile.tile)
              ->properties;
}

static void
rename_in_owner (const BlRuleOwner *owner, gpointer data)
{
  const Renaming *renaming = data;
  g_autoptr (BlProperties) renamed = bl_shared_ref (get_properties (owner));

  rename_in_properties (renaming, owner, &renamed);
  if (renamed != get_properties (owner))
    bl_shared_set (edit_properties (renaming->project, owner), renamed);
}

static void
rename_in_placed_type (const BlRuleOwner *owner, gpointer renaming)
{
  if (owner->type != NULL)
    rename_in_owner (owner, renaming);
}

static void
rename_outside_levels (const BlRuleOwner *owner, gpointer renaming)
{
  if (owner->level == NULL)
    rename_in_owner (owner, renaming);
}

static void
rename_in_levels (const BlRuleOwner *owner, gpointer renaming)
{
  if (owner->level != NULL)
    rename_in_owner (owner, renaming);
}

/* Renames in the rules of each of the map's objects: its own, or else its type's as they run on it. */
static void
rename_in_objects (const Renaming *renaming, guint map, gboolean is_of_types)
{
  BlProject *project = renaming->project;
  g_autoptr (BlLevel) level = bl_shared_ref (bl_project_get_map (project, map));

  for (BlObjectIterator at = { 0 }; bl_object_iterator_seek (level, &at); at.index++)
    {
      const BlObject *object = bl_object_iterator_get (level, at);
      const BlActorType *type = is_of_types ? bl_project_find_type (project, object->type) : NULL;
      g_autoptr (BlProperties) renamed = bl_shared_ref (object->properties);

      if (type != NULL || !is_of_types)
        rename_in_properties (
            renaming, &(BlRuleOwner){ project, level, bl_level_get_layer (level, at.layer), object, type },
            &renamed);
      if (renamed != object->properties)
        bl_shared_set (&bl_object_iterator_edit (bl_project_edit_map (project, map), at)->properties,
                       renamed);
    }
}

static void
rename_in_prefabs (const Renaming *renaming)
{
  const BlLayer *layer;

  for (guint i = renaming->project->levels->len; i < bl_project_count_maps (renaming->project); i++)
    {
      /* In a prefab, the name means its own object. */
      if (renaming->slots & OBJECT_SLOTS
          && bl_level_find_object_named (bl_project_get_map (renaming->project, i), renaming->from, &layer)
                 != NULL)
        continue;
      rename_in_objects (renaming, i, FALSE);
      rename_in_objects (renaming, i, TRUE);
    }
}

/* Each pass sees what the last has changed, so an object gets no property that its type now gives it. */
static void
rename_in_rules (Renaming renaming)
{
  static const BlRuleOwnerFunc passes[] = { rename_outside_levels, rename_in_levels };

  if (*renaming.from == '\0' || *renaming.to == '\0' || g_str_equal (renaming.from, renaming.to))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (passes); i++)
    {
      g_autoptr (BlProject) before = bl_shared_copy (renaming.project);

      bl_project_foreach_rule_owner (before, passes[i], &renaming);
    }

  g_autoptr (BlProject) before = bl_shared_copy (renaming.project);

  for (guint i = 0; i < before->levels->len; i++)
    bl_level_foreach_rule_owner (before, bl_project_get_level (before, i), rename_in_placed_type, &renaming);
  rename_in_prefabs (&renaming);
}

void
bl_project_rename_type_in_rules (BlProject *project, const char *from, const char *to)
{
  rename_in_rules ((Renaming){ project, TYPE_SLOTS, from, to, -1 });
}

void
bl_project_rename_level_in_rules (BlProject *project, const char *from, const char *to)
{
  rename_in_rules ((Renaming){ project, 1u << BL_SLOT_LEVEL, from, to, -1 });
}

void
bl_project_rename_tile_in_rules (BlProject *project, const char *from, const char *to)
{
  rename_in_rules ((Renaming){ project, 1u << BL_SLOT_TILE, from, to, -1 });
}

void
bl_project_rename_sound_in_rules (BlProject *project, BlSoundKind kind, const char *from, const char *to)
{
  rename_in_rules ((Renaming){ project, SOUND_SLOTS (kind), from, to, -1 });
}

static void
rename_in_words (const Renaming *renaming)
{
  for (int i = 0; i < BL_WORDS_COUNT; i++)
    {
      g_autofree char *words = rename_in_codes (renaming, bl_project_get_text (renaming->project)->words[i]);

      if (words != NULL)
        bl_set_string (&bl_project_edit_text (renaming->project)->words[i], words);
    }
}

/* Animations may have swapped their names, so each goes by way of one that is free. */
static void
rename_animations (BlProject *project, const BlSprite *before, const BlSprite *after)
{
  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < before->animations->len; i++)
      {
        const BlAnimation *old = bl_sprite_get_animation (before, i);
        const BlAnimation *new = bl_sprite_find_animation_by_id (after, old->id);
        g_autofree char *between = g_strdup_printf ("being-renamed-%u", old->id);

        if (new != NULL && !g_str_equal (old->name, new->name))
          rename_in_rules ((Renaming){ project, 1u << BL_SLOT_ANIMATION, pass == 0 ? old->name : between,
                                       pass == 0 ? between : new->name, -1, .sprite = before->id });
      }
}

void
bl_project_follow_sprite_names (BlProject *project, const BlSprite *before, const BlSprite *after)
{
  Renaming renaming = { project, 1u << BL_SLOT_TEXT, before->name, after->name, -1 };

  rename_in_rules (renaming);
  rename_in_words (&renaming);
  rename_animations (project, before, after);
}

typedef struct
{
  const BlLevel *level;
  GPtrArray *names;
} LayerSearch;

static void
list_layers (const BlRuleOwner *owner, gpointer data)
{
  const LayerSearch *search = data;

  if (owner->level == NULL || owner->level == search->level)
    list_names (owner, 1u << BL_SLOT_LAYER, search->names);
}

gboolean
bl_project_rules_name_layer (const BlProject *project, const BlLevel *level, const char *name)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  bl_project_foreach_rule_owner (project, list_layers, &(LayerSearch){ level, names });
  bl_level_foreach_rule_owner (project, level, list_layers, &(LayerSearch){ level, names });
  return g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL);
}

void
bl_project_rename_prefab_layers (BlProject *project, BlLayerKind kind, const char *from, const char *to)
{
  for (guint i = 0; i < bl_project_count_maps (project); i++)
    {
      int index = bl_level_find_layer_named (bl_project_get_map (project, i), kind, from, 0);

      if (index < 0)
        continue;
      /* Levels come first. While one has the name, the prefabs keep it too. */
      if (i < project->levels->len)
        return;
      bl_set_string (&bl_level_edit_layer (bl_project_edit_map (project, i), index)->name, to);
    }
}

void
bl_project_rename_layer (BlProject *project, guint level_index, guint id, const char *name)
{
  const BlLevel *level = bl_project_get_level (project, level_index);
  int index = bl_level_find_layer (level, id);
  g_autofree char *old_name = g_strdup (bl_level_get_layer (level, index)->name);
  Renaming renaming = { project, 1u << BL_SLOT_LAYER, old_name, name, (int) level_index };

  for (guint i = 0; i < project->levels->len; i++)
    renaming.is_elsewhere |=
        i != level_index && bl_level_find_tile_layer_named (bl_project_get_level (project, i), old_name) >= 0;
  /* Of two with one name, rules mean the first. */
  if (bl_level_find_tile_layer_named (level, old_name) == index
      && bl_level_find_tile_layer_named (level, name) < 0)
    rename_in_rules (renaming);

  BlLayer *layer = bl_level_edit_layer (bl_project_edit_level (project, level_index), index);

  bl_set_string (&layer->name, name);
  bl_project_rename_prefab_layers (project, layer->kind, old_name, layer->name);
}

void
bl_project_rename_object (BlProject *project, guint level_index, guint id, const char *name)
{
  const BlLevel *level = bl_project_get_level (project, level_index);
  const BlLayer *layer;
  const BlObject *object = bl_level_find_object (level, id, &layer);
  g_autofree char *old_name = g_strdup (object->name);
  Renaming renaming = { project, OBJECT_SLOTS | 1u << BL_SLOT_ENTRANCE, old_name, name, (int) level_index };

  for (guint i = 0; i < project->levels->len; i++)
    renaming.is_elsewhere |=
        i != level_index
        && bl_level_find_object_named (bl_project_get_level (project, i), old_name, &layer) != NULL;
  if (bl_level_find_object_named (level, old_name, &layer) == object
      && bl_level_find_object_named (level, name, &layer) == NULL)
    rename_in_rules (renaming);
  bl_set_string (&bl_level_edit_object (bl_project_edit_level (project, level_index), id)->name, name);
}
