/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/sound/sound-edits.h"

#include "core/base/error.h"
#include "core/edit/types/rule-names.h"
#include "core/edit/unique-name.h"
#include "core/model/level/prefab.h"
#include "core/model/sound/stock-effects.h"

#include <glib/gi18n.h>

#define FULL_VOLUME 100
#define HERO_EFFECTS 4 /* the first of the stock ones */

typedef struct
{
  const BlProject *project;
  BlSoundKind kind;
} Namespace;

static const BlSound *
find_stock (BlSoundKind kind, const char *name, int (*compare) (const char *, const char *))
{
  for (guint i = 0; kind == BL_SOUND_EFFECT && i < bl_stock_effects ()->len; i++)
    if (compare (((const BlSound *) bl_stock_effects ()->pdata[i])->name, name) == 0)
      return bl_stock_effects ()->pdata[i];
  return NULL;
}

static const BlSound *
find_own (const BlProject *project, BlSoundKind kind, const char *name)
{
  int index = bl_project_sound_index (project, kind, name);

  return index < 0 ? NULL : project->sounds->pdata[index];
}

static gboolean
is_taken (gconstpointer data, const char *name)
{
  const Namespace *space = data;

  return bl_project_sound_number (space->project, space->kind, name) != 0;
}

static BlSound *
append_copy (BlProject *project, const BlSound *sound, GError **error)
{
  if (project->sounds->len >= BL_MAX_SOUNDS)
    {
      bl_fail (error, BL_ERROR_LIMIT, _ ("A project can have at most %d sounds"), BL_MAX_SOUNDS);
      return NULL;
    }
  g_ptr_array_add (project->sounds, bl_shared_copy (sound));
  return project->sounds->pdata[project->sounds->len - 1];
}

/* A file that has been moved has only its name and its content to be known by. */
static gboolean
is_from_same_file (const BlSound *a, const BlSound *b)
{
  return a->kind == b->kind && a->source != NULL && b->source != NULL
         && (g_str_equal (a->source, b->source)
             || (g_str_equal (a->name, b->name) && g_bytes_equal (a->data, b->data)));
}

/* Returns the sound that a new one takes the place of, or NULL. */
static const BlSound *
find_replaced (const BlProject *project, const BlSound *sound)
{
  const BlSound *stock = find_stock (sound->kind, sound->name, g_ascii_strcasecmp);
  const BlSound *own = stock == NULL ? NULL : find_own (project, stock->kind, stock->name);

  for (guint i = 0; i < project->sounds->len; i++)
    if (is_from_same_file (project->sounds->pdata[i], sound))
      return project->sounds->pdata[i];
  return own == NULL || bl_sound_is_stock (own) ? stock : NULL;
}

const BlSound *
bl_project_add_sound (BlProject *project, const BlSound *sound, GError **error)
{
  const BlSound *replaced = find_replaced (project, sound);
  g_autoptr (GPtrArray) tunes = bl_project_list_sounds (project, BL_SOUND_TUNE);
  g_autofree char *name =
      replaced != NULL ? g_strdup (replaced->name)
                       : bl_make_unique_name (sound->name, is_taken, &(Namespace){ project, sound->kind });

  if (replaced != NULL)
    return bl_project_replace_sound (project, sound->kind, name, sound, error)
               ? find_own (project, sound->kind, name)
               : NULL;

  BlSound *added = append_copy (project, sound, error);

  if (added == NULL)
    return NULL;
  bl_set_string (&added->name, name);
  if (sound->kind == BL_SOUND_TUNE && tunes->len == 0)
    bl_project_set_music (project, BL_MUSIC_OF_GAME, name);
  return added;
}

static gboolean
has_first_rate (const BlSound *effect)
{
  g_autoptr (BlSound) fresh = bl_sound_new_effect (effect->name, effect->data, effect->source_rate);

  return effect->rate == fresh->rate;
}

gboolean
bl_project_replace_sound (BlProject *project, BlSoundKind kind, const char *name, const BlSound *other,
                          GError **error)
{
  if (other->kind != kind)
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    kind == BL_SOUND_TUNE ? _ ("“%s” is a tune, so only a module can replace it")
                                          : _ ("“%s” is an effect, so a module cannot replace it"),
                    name);

  g_autoptr (BlSound) held = bl_shared_ref (other);
  BlSound *sound = bl_project_edit_sound (project, kind, name, error);

  if (sound == NULL)
    return FALSE;

  int rate = kind == BL_SOUND_EFFECT && has_first_rate (sound) ? held->rate : sound->rate;

  g_bytes_unref (sound->data);
  sound->data = g_bytes_ref (held->data);
  sound->source_rate = held->source_rate;
  bl_set_string (&sound->source, held->source);
  bl_set_string (&sound->source_digest, held->source_digest);
  if (kind == BL_SOUND_EFFECT)
    bl_sound_set_rate (sound, rate);
  return TRUE;
}

static void
replace_choices (BlProject *project, const char *from, const char *to)
{
  for (int place = 0; place < BL_MUSIC_PLACES; place++)
    if (g_strcmp0 (project->music[place], from) == 0)
      bl_project_set_music (project, place, to);
  for (guint i = 0; i < project->levels->len; i++)
    if (g_strcmp0 (bl_level_get_music_choice (bl_project_get_level (project, i)), from) == 0)
      bl_level_set_music (bl_project_edit_level (project, i), to);
}

void
bl_project_remove_sound (BlProject *project, BlSoundKind kind, const char *name)
{
  g_autofree char *held = g_strdup (name);
  int index = bl_project_sound_index (project, kind, held);

  if (index < 0)
    return;
  g_ptr_array_remove_index (project->sounds, index);
  if (kind == BL_SOUND_TUNE)
    replace_choices (project, held, NULL);
}

static gboolean
is_one_line (const char *text)
{
  while (*text != '\0' && !g_ascii_iscntrl (*text))
    text++;
  return *text == '\0';
}

gboolean
bl_project_rename_sound (BlProject *project, BlSoundKind kind, const char *name, const char *new_name,
                         GError **error)
{
  g_autofree char *from = g_strdup (name);
  g_autofree char *to = g_strstrip (g_strdup (new_name));

  if (g_str_equal (from, to))
    return TRUE;
  if (find_own (project, kind, from) == NULL)
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("“%s” is a stock effect, and keeps its name"), from);
  if (*to == '\0' || !is_one_line (to))
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("A sound needs a name of one line"));
  if (find_own (project, kind, to) != NULL)
    return bl_fail (error, BL_ERROR_UNSUPPORTED, _ ("There is a sound named “%s” already"), to);
  bl_set_string (&bl_project_edit_sound (project, kind, from, NULL)->name, to);
  if (kind == BL_SOUND_TUNE)
    replace_choices (project, from, to);
  if (find_stock (kind, from, strcmp) == NULL)
    bl_project_rename_sound_in_rules (project, kind, from, to);
  return TRUE;
}

BlSound *
bl_project_edit_sound (BlProject *project, BlSoundKind kind, const char *name, GError **error)
{
  int index = bl_project_sound_index (project, kind, name);

  return index >= 0 ? bl_shared_edit (&project->sounds->pdata[index])
                    : append_copy (project, find_stock (kind, name, strcmp), error);
}

void
bl_sound_set_rate (BlSound *effect, int rate)
{
  effect->rate = CLAMP (rate, BL_MIN_EFFECT_RATE, bl_sound_highest_rate (effect));
}

void
bl_sound_set_volume (BlSound *sound, int volume)
{
  sound->volume = CLAMP (volume, 0, FULL_VOLUME);
}

void
bl_sound_set_priority (BlSound *effect, int priority)
{
  effect->priority = CLAMP (priority, 0, BL_MAX_EFFECT_PRIORITY);
}

void
bl_project_set_music (BlProject *project, BlMusicPlace place, const char *tune)
{
  bl_set_string (&project->music[place], tune);
}

void
bl_level_set_music (BlLevel *level, const char *tune)
{
  if (tune != NULL)
    bl_properties_set (&level->properties, BL_MUSIC_PROPERTY, BL_PROPERTY_STRING, tune);
  else if (bl_level_get_music_choice (level) != NULL)
    bl_properties_remove (&level->properties, BL_MUSIC_PROPERTY);
}

typedef struct
{
  BlSoundKind kind;
  const char *name;
  GPtrArray *uses;
} UseSearch;

static gboolean
rules_play (const BlRuleOwner *owner, const UseSearch *search)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  bl_rule_owner_list_sounds (owner, search->kind, names);
  return g_ptr_array_find_with_equal_func (names, search->name, g_str_equal, NULL);
}

static void
add_rule_use (const BlRuleOwner *owner, gpointer data)
{
  const UseSearch *search = data;

  if (!rules_play (owner, search))
    return;

  g_autofree char *name = bl_rule_owner_name (owner);

  g_ptr_array_add (search->uses, owner->level == NULL
                                     ? g_steal_pointer (&name)
                                     : g_strdup_printf (_ ("%s in level “%s”"), name, owner->level->name));
}

/* An object's property can make its type's rule play another sound. */
static void
add_overriding_use (const BlRuleOwner *owner, gpointer search)
{
  if (owner->type != NULL && bl_properties_count (owner->object->properties) > 0
      && !rules_play (&(BlRuleOwner){ owner->project, .type = owner->type }, search))
    add_rule_use (owner, search);
}

static void
add_use_by_object (const BlRuleOwner *owner, gpointer search)
{
  (owner->type == NULL ? add_rule_use : add_overriding_use) (owner, search);
}

static gboolean
prefab_plays (const BlProject *project, const BlPrefab *prefab, const UseSearch *search)
{
  g_autoptr (GPtrArray) uses = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < prefab->variations->len; i++)
    bl_level_foreach_rule_owner (project, bl_prefab_get_variation (prefab, i), add_use_by_object,
                                 &(UseSearch){ search->kind, search->name, uses });
  return uses->len > 0;
}

GPtrArray *
bl_project_list_sound_uses (const BlProject *project, BlSoundKind kind, const char *name)
{
  static const char *const places[BL_MUSIC_PLACES] = { N_ ("the game"), N_ ("the title"), N_ ("the ending"),
                                                       N_ ("the game over") };
  UseSearch search = { kind, name, g_ptr_array_new_with_free_func (g_free) };

  if (kind == BL_SOUND_EFFECT && bl_project_sound_number (project, kind, name) <= HERO_EFFECTS)
    g_ptr_array_add (search.uses, g_strdup (_ ("the hero")));
  for (int place = 0; kind == BL_SOUND_TUNE && place < BL_MUSIC_PLACES; place++)
    if (g_strcmp0 (project->music[place], name) == 0)
      g_ptr_array_add (search.uses, g_strdup (_ (places[place])));
  bl_project_foreach_rule_owner (project, add_rule_use, &search);
  for (guint i = 0; i < project->levels->len; i++)
    {
      const BlLevel *level = bl_project_get_level (project, i);

      if (kind == BL_SOUND_TUNE && g_strcmp0 (bl_level_get_music_choice (level), name) == 0)
        g_ptr_array_add (search.uses, g_strdup_printf (_ ("level “%s”"), level->name));
      bl_level_foreach_rule_owner (project, level, add_overriding_use, &search);
    }
  for (guint i = 0; i < project->prefabs->len; i++)
    if (prefab_plays (project, bl_project_get_prefab (project, i), &search))
      g_ptr_array_add (search.uses,
                       g_strdup_printf (_ ("prefab “%s”"), bl_project_get_prefab (project, i)->name));
  return search.uses;
}
