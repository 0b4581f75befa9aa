/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `import` subcommand, which makes a project, updates one, or adds to one. */
#include "core/formats/import.h"
#include "app/subcommand.h"
#include "core/base/error.h"
#include "core/edit/mapping/mapping.h"
#include "core/edit/types/type-edits.h"
#include "core/formats/file-io.h"
#include "core/formats/game-import/game-import.h"
#include "core/formats/git-conflict.h"
#include "core/formats/project/project-file.h"
#include "core/formats/reload.h"
#include "core/formats/signatures.h"
#include "core/formats/sound/sound-import.h"
#include "core/formats/sound/sound-reader.h"
#include "core/model/game/rules/rule-check.h"

#include <glib/gi18n.h>

typedef struct
{
  BlArtOptions art;
  GPtrArray *inputs; /* the paths of the maps and pictures, or of one project; NULL-terminated */
  GPtrArray *sounds; /* their paths */
  char *output;
  GStrv skipped_layers;
  GStrv mapping_texts;
  char *stock_effects; /* "on", "off" or NULL */
  gboolean replaces;
  gboolean adds;
} Job;

static void
clear_job (Job *job)
{
  g_ptr_array_unref (job->inputs);
  g_ptr_array_unref (job->sounds);
  g_free (job->output);
  g_strfreev (job->skipped_layers);
  g_strfreev (job->mapping_texts);
  g_free (job->stock_effects);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, clear_job)

static gboolean
parse_use (const char *option, const char *value, gpointer data, GError **error)
{
  static const char *const names[] = {
    [BL_ART_AS_LEVEL] = "level",
    [BL_ART_AS_TILESET] = "tileset",
    [BL_ART_AS_SPRITES] = "sprites",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (value, names[i]))
      {
        ((BlArtOptions *) data)->use = i;
        return TRUE;
      }
  return bl_usage_error (error, _ ("%s takes level, tileset or sprites, not “%s”"), option, value);
}

static gboolean
parse_tile (const char *option, const char *value, gpointer data, GError **error)
{
  BlArtOptions *art = data;

  return bl_parse_size (value, &art->tile_width, &art->tile_height)
         || bl_usage_error (error, _ ("%s takes a size such as 16x16, not “%s”"), option, value);
}

static gboolean
parse_gap (const char *option, const char *value, gpointer data, GError **error)
{
  BlArtOptions *art = data;

  return bl_parse_number (value, 0, g_str_equal (option, "--margin") ? &art->margin : &art->spacing)
         || bl_usage_error (error, _ ("%s takes a number of pixels, not “%s”"), option, value);
}

static gboolean
parse_transparent (const char *option, const char *value, gpointer data, GError **error)
{
  BlTransparency *key = &((BlArtOptions *) data)->transparency;

  if (g_str_equal (value, "none"))
    key->kind = BL_TRANSPARENT_NONE;
  else if (g_regex_match_simple ("^#?[[:xdigit:]]{6}$", value, 0, 0))
    *key = (BlTransparency){ BL_TRANSPARENT_COLOUR,
                             .colour = g_ascii_strtoull (value + (value[0] == '#'), NULL, 16) };
  else if (bl_parse_number (value, 0, &key->index))
    key->kind = BL_TRANSPARENT_INDEX;
  else
    return bl_usage_error (error, _ ("%s takes an index, a colour such as ff00ff, or none, not “%s”"), option,
                           value);
  return TRUE;
}

static gboolean
parse_mappings (GStrv texts, BlProperties **mappings, GError **error)
{
  for (; texts != NULL && *texts != NULL; texts++)
    {
      g_autoptr (GError) problem = NULL;
      char *equals = strrchr (*texts, '=');
      BlMapping mapping;

      if (equals == NULL)
        return bl_usage_error (error, _ ("--map takes a mapping such as layer:Walls=solid, not “%s”"),
                               *texts);
      *equals = '\0';
      if (!bl_mapping_parse (*texts, equals + 1, &mapping, &problem))
        return bl_usage_error (error, "--map: %s", problem->message);

      const BlProperty *earlier = bl_properties_find (*mappings, *texts);
      g_autofree char *roles = g_strjoin (",", equals + 1, earlier == NULL ? NULL : earlier->value, NULL);

      bl_properties_set (mappings, *texts, BL_PROPERTY_STRING, roles);
    }
  return TRUE;
}

/* Only a project may be replaced. `old` is left NULL if there is none, or a damaged one is to be replaced. */
static gboolean
load_old (const char *output, gboolean replaces, BlProject **old, BlTask *task, GError **error)
{
  g_autoptr (GBytes) head =
      g_file_test (output, G_FILE_TEST_IS_REGULAR) ? bl_file_read_head (output, NULL) : NULL;
  g_autoptr (GError) problem = NULL;

  if (head == NULL || g_bytes_get_size (head) == 0)
    return TRUE;
  if (!bl_project_recognise (head) && !g_str_has_suffix (output, ".blitloom"))
    return bl_usage_error (
        error, _ ("%s is not a project, and would be overwritten by one; choose another name"), output);
  *old = bl_project_load (output, NULL, &problem);
  if (*old != NULL)
    return TRUE;
  bl_blame_git_conflict_in_file (output, &problem);
  if (!replaces)
    return bl_fail (error, BL_ERROR_SETTING, _ ("%s. Mend it, or discard it with --replace"),
                    problem->message);
  bl_task_warn (task, _ ("no mappings are taken from the old project: %s"), problem->message);
  return TRUE;
}

static gboolean
is_project (const char *path)
{
  g_autoptr (GBytes) head = bl_file_read_head (path, NULL);

  return head != NULL && bl_project_recognise (head);
}

static gboolean
have_same_content (const BlProject *a, const BlProject *b)
{
  g_autoptr (GBytes) one = bl_project_to_xml (a, "/");
  g_autoptr (GBytes) other = bl_project_to_xml (b, "/");

  return g_bytes_equal (one, other);
}

/* A project without a record is older than the stock types, and its scenery is to stay so. */
static void
keep_old_scenery (const BlProject *old, BlProperties **mappings, BlTask *task)
{
  for (guint i = BL_BEHAVIOUR_COUNT; old->imports->len == 0 && i < bl_stock_types ()->len; i++)
    {
      const char *name = ((const BlActorType *) bl_stock_types ()->pdata[i])->name;
      g_autofree char *subject = bl_mapping_subject (BL_SUBJECT_TYPE, name);
      g_autoptr (BlProperties) of_class = NULL;
      BlRoles roles;

      bl_properties_set (&of_class, "class", BL_PROPERTY_STRING, name);
      if (bl_project_find_type (old, name) != NULL || bl_project_count_objects_of_type (old, name) == 0
          || bl_mappings_match (*mappings, NULL, of_class, &roles))
        continue;
      bl_properties_set (mappings, subject, BL_PROPERTY_STRING, "scenery");
      bl_task_warn (task, _ ("objects of the class “%s” stay scenery; --map %s=%s makes them of that type"),
                    name, subject, name);
    }
}

static void
warn_of_mistakes (const BlProject *project, BlTask *task)
{
  g_autoptr (GArray) mistakes = bl_project_check_rules (project);

  for (guint i = 0; i < mistakes->len; i++)
    {
      const BlRuleMistake *mistake = &g_array_index (mistakes, BlRuleMistake, i);
      g_autofree char *text = bl_rule_mistake_describe (mistake);

      if (mistake->owner.level != NULL)
        bl_task_warn (task, _ ("level “%s”, %s"), mistake->owner.level->name, text);
      else
        bl_task_warn (task, "%s", text);
    }
  if (mistakes->len > 0)
    bl_task_warn (task,
                  _ ("a game with mistakes in its rules cannot be exported. If “rules” is the map’s own "
                     "data, add --map property:rules=scenery"));
}

static gboolean
refuse_other_work (const Job *job, GError **error)
{
  return bl_fail (error, BL_ERROR_SETTING,
                  _ ("%s may hold work that did not come from %s. Choose another name, join a map to it "
                     "with --add, or discard that work with --replace"),
                  job->output, (const char *) job->inputs->pdata[0]);
}

static gboolean
add_sounds (const Job *job, BlProject *project, gboolean keeps_music, BlTask *task, GError **error)
{
  if (job->stock_effects != NULL)
    project->has_stock_effects = g_str_equal (job->stock_effects, "on");
  return bl_project_import_sounds (project, job->sounds, keeps_music, task, error);
}

/* A remembered mapping may be meant for another map, but a typed one that matches nothing is a mistake. */
static void
warn_of_unmatched (GStrv unmatched, const BlProperties *typed, BlTask *task)
{
  for (char **subject = unmatched; *subject != NULL; subject++)
    if (bl_properties_find (typed, *subject) != NULL)
      bl_task_warn (task, _ ("--map: nothing matches “%s”"), *subject);
}

/* `old` is the project at the output, or NULL. */
static gboolean
copy_project (const Job *job, const BlProject *old, const BlImportOptions *options, BlTask *task,
              GError **error)
{
  g_autoptr (BlProject) project = bl_import (job->inputs->pdata[0], options, task, error);

  if (project == NULL || !add_sounds (job, project, FALSE, task, error))
    return FALSE;
  bl_project_note_source_colours (project);
  if (old != NULL && !bl_project_is_unedited_import (job->output))
    return (have_same_content (old, project) || refuse_other_work (job, error))
           && bl_project_save (project, job->output, error);
  warn_of_mistakes (project, task);
  return bl_project_save_import (project, job->output, task, error);
}

/* Merges the maps into an old project that holds more than they do. */
static BlProject *
update (const Job *job, const BlProject *old, const GPtrArray *maps, const BlImportOptions *options,
        BlTask *task, GError **error)
{
  g_autoptr (GError) problem = NULL;
  const BlProject *culprit;
  BlProject *updated = bl_project_update_maps (old, maps, options, &culprit, task, &problem);

  if (culprit != NULL)
    bl_fail (error, BL_ERROR_SETTING,
             _ ("%s cannot be updated from %s without losing work: %s. Make the two agree, or discard all "
                "work in the project with --replace"),
             job->output, bl_map_get_source (culprit), problem->message);
  else if (updated == NULL)
    g_propagate_error (error, g_steal_pointer (&problem));
  return updated;
}

/* A project that is as it was imported is made afresh, unless that would lose the game's other maps. */
static gboolean
import_maps (const Job *job, const BlProject *old, const BlImportOptions *options, BlTask *task,
             GError **error)
{
  g_autoptr (GPtrArray) maps =
      bl_import_maps ((const char *const *) job->inputs->pdata, options, task, error);

  if (maps == NULL)
    return FALSE;

  gboolean has_work = old != NULL && (job->adds || !bl_project_is_unedited_import (job->output));
  guint known = old == NULL || job->adds ? 0 : bl_project_count_known_maps (old, maps);
  gboolean updates = known > 0 && (has_work || (known == maps->len && known < old->imports->len));

  if (has_work && known == 0 && !job->adds)
    return refuse_other_work (job, error);

  g_autoptr (BlProject) project =
      updates ? update (job, old, maps, options, task, error)
              : bl_project_add_maps (job->adds ? old : NULL, maps, options, task, error);

  if (project == NULL)
    return FALSE;
  project->has_stock_effects |= !updates && !job->adds;
  if (known > 0 && !updates)
    bl_project_inherit_sounds (project, old);
  if (!add_sounds (job, project, updates, task, error))
    return FALSE;
  warn_of_mistakes (project, task);
  return has_work ? bl_project_save (project, job->output, error)
                  : bl_project_save_import (project, job->output, task, error);
}

static gboolean
run_job (const Job *job, BlTask *task, GError **error)
{
  g_autoptr (BlProperties) typed = NULL;
  g_autoptr (BlProject) old = NULL;
  g_auto (GStrv) unmatched = NULL;

  if (!parse_mappings (job->mapping_texts, &typed, error)
      || (job->adds ? (old = bl_project_load (job->output, NULL, error)) == NULL
                    : !load_old (job->output, job->replaces, &old, task, error)))
    return FALSE;
  if (job->inputs->len == 0)
    return add_sounds (job, old, FALSE, task, error) && bl_project_save (old, job->output, error);

  const BlProject *kept = job->replaces ? NULL : old;
  gboolean copies = job->inputs->len == 1 && !job->adds && is_project (job->inputs->pdata[0]);
  g_autoptr (BlProperties) mappings = bl_mappings_with (old == NULL ? NULL : old->mappings, typed);

  if (kept != NULL && !copies && !job->adds)
    keep_old_scenery (kept, &mappings, task);

  BlImportOptions options = { .skipped_layers = (const char *const *) job->skipped_layers,
                              .mappings = mappings,
                              .unmatched = &unmatched,
                              .art = job->art,
                              .notes_source_colours = TRUE };
  gboolean is_done = (copies ? copy_project : import_maps) (job, kept, &options, task, error);

  if (unmatched != NULL)
    warn_of_unmatched (unmatched, typed, task);
  return is_done;
}

static gboolean
sort_files (Job *job, GStrv files, GError **error)
{
  for (GStrv file = files; *file != NULL; file++)
    {
      /* A sound that cannot be read must not be taken for a map. */
      g_autoptr (GBytes) head =
          bl_refuse_same_file (*file, job->output, error) ? bl_file_read_head (*file, error) : NULL;

      if (head == NULL)
        return FALSE;
      g_ptr_array_add (bl_is_sound_file (*file) ? job->sounds : job->inputs, *file);
    }
  return TRUE;
}

static gboolean
check_job (const Job *job, GError **error)
{
  static const BlArtOptions unset = { 0 };

  if (job->stock_effects != NULL
      && !g_strv_contains ((const char *const[]){ "on", "off", NULL }, job->stock_effects))
    return bl_usage_error (error, _ ("--stock-effects takes on or off, not “%s”"), job->stock_effects);
  if (job->art.matches_palette && !job->adds)
    return bl_usage_error (error, _ ("--match-palette needs --add, as a new project has no palette yet"));
  if (job->adds && job->replaces)
    return bl_usage_error (error, _ ("--add does not go with --replace"));
  if (job->inputs->len > 0)
    return TRUE;
  if (!job->adds)
    return bl_usage_error (error, _ ("Sounds alone make no project. Name a map or a picture too, or bring "
                                     "them into a project with --add"));
  return (job->skipped_layers == NULL && job->mapping_texts == NULL
          && memcmp (&job->art, &unset, sizeof unset) == 0)
         || bl_usage_error (error, _ ("The options for maps and pictures do not go with sounds alone"));
}

static gboolean
import (GOptionContext *context, GStrv *arguments, BlTask *task, GError **error)
{
  g_auto (Job) job = { .inputs = g_ptr_array_new_null_terminated (1, NULL, TRUE),
                       .sounds = g_ptr_array_new () };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &job.output, N_ ("The project to write"),
      N_ ("OUT.blitloom") },
    { "replace", 0, 0, G_OPTION_ARG_NONE, &job.replaces, N_ ("Replace the project, even if that loses work"),
      NULL },
    { "add", 0, 0, G_OPTION_ARG_NONE, &job.adds,
      N_ ("Bring maps, pictures and sounds into a project that exists"), NULL },
    { "match-palette", 0, 0, G_OPTION_ARG_NONE, &job.art.matches_palette,
      N_ ("With --add, give new art the nearest colours that the project has"), NULL },
    { "stock-effects", 0, 0, G_OPTION_ARG_STRING, &job.stock_effects,
      N_ ("Whether the stock sound effects play; on in a new project"), "on|off" },
    { "skip-layer", 0, 0, G_OPTION_ARG_STRING_ARRAY, &job.skipped_layers,
      N_ ("Leave this layer out; may be repeated"), N_ ("NAME") },
    { "map", 0, 0, G_OPTION_ARG_STRING_ARRAY, &job.mapping_texts,
      N_ ("Give a layer:, property:, type:, object: or tiles: a role, such as solid, close, hero, marker, "
          "scenery, or a stock actor type such as walker, key or door; may be repeated"),
      N_ ("KIND:NAME=ROLE") },
    { "as", 0, 0, G_OPTION_ARG_CALLBACK, parse_use, N_ ("What a picture becomes; a level by default"),
      "level|tileset|sprites" },
    { "tile", 0, 0, G_OPTION_ARG_CALLBACK, parse_tile, N_ ("The size of a picture’s tiles or frames"),
      N_ ("WxH") },
    { "margin", 0, 0, G_OPTION_ARG_CALLBACK, parse_gap, N_ ("The border around a picture’s tiles"),
      N_ ("PIXELS") },
    { "spacing", 0, 0, G_OPTION_ARG_CALLBACK, parse_gap, N_ ("The gap between a picture’s tiles"),
      N_ ("PIXELS") },
    { "transparent", 0, 0, G_OPTION_ARG_CALLBACK, parse_transparent,
      N_ ("A picture’s transparent index or colour"), N_ ("INDEX|RRGGBB|none") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_main_group (context, g_option_group_new (NULL, NULL, NULL, &job.art, NULL));

  GStrv files = bl_subcommand_parse_files (context, entries, arguments, error);

  return files != NULL && bl_require_option (job.output, "-o", error) && sort_files (&job, files, error)
         && check_job (&job, error) && run_job (&job, task, error);
}

const BlSubcommand bl_import_command = {
  .name = "import",
  .arguments = N_ ("IN... -o OUT.blitloom"),
  .summary = N_ ("Make a game out of Tiled or LDtk maps, pictures and sounds"),
  .example = "blitloom import cave.tmx town.tmx tune.mod -o game.blitloom --map layer:Walls=solid --map "
             "type:Player=hero",
  .run = import,
};
