/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The kit: the players' sources and the levels in a folder of ours, and beside it two files for the user. */
#include "exporters/amiga/game-files.h"
#include "exporters/amiga/player/footprint.h"
#include "exporters/dos/player/footprint.h"
#include "exporters/kit/names-header.h"
#include "exporters/kit/release-files.h"
#include "exporters/kit/tables/owner-tables.h"
#include "exporters/targets.h"
#include "exporters/web/game-file-writer.h"

#include <glib/gi18n.h>

#define HEADING "# Written by Blitloom. Each export replaces this file.\n"
#define RESOURCES "/org/blitloom/kit/"

/* build-aux/embed-kit generates this. */
GResource *bl_kit_get_resource (void);

static const BlOption machines = {
  "machines",
  N_ ("Machines"),
  N_ ("The machines that the kit has levels for"),
  (const BlChoice[]){
      { "both", N_ ("Amiga and DOS") },
      { "amiga", N_ ("Amiga") },
      { "dos", N_ ("DOS") },
      { 0 },
  },
};

static const BlOption *const options[] = { &machines, &bl_test_keys_option, NULL };

/* The other files keep the paths that they have in our tree. */
static const struct
{
  const char *source;
  const char *name;
  gboolean is_users;
} moved_files[] = {
  { "exporters/kit/player/game.c", "game.c", TRUE },
  { "exporters/kit/user.mk", "Makefile", TRUE },
  { "exporters/kit/player/blitloom.h", BL_KIT_FOLDER "blitloom.h" },
  { "exporters/kit/kit.mk", BL_KIT_FOLDER "kit.mk" },
  { "exporters/kit/soft.mk", BL_KIT_FOLDER "soft.mk" },
  { "LICENSES/MIT-0.txt", BL_KIT_FOLDER "LICENSE" },
};

static void
add_source (BlOutput *output, const char *path)
{
  g_autoptr (GBytes) contents =
      g_resource_lookup_data (bl_kit_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const char *source = path + strlen (RESOURCES);
  g_autofree char *name = g_strconcat (BL_KIT_FOLDER, source, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (moved_files); i++)
    if (g_str_equal (moved_files[i].source, source))
      {
        (moved_files[i].is_users ? bl_output_add_template : bl_output_add) (output, moved_files[i].name,
                                                                            contents);
        return;
      }
  bl_output_add (output, name, contents);
}

static void
add_sources (BlOutput *output, const char *folder)
{
  g_auto (GStrv) names =
      g_resource_enumerate_children (bl_kit_get_resource (), folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);

      (g_str_has_suffix (path, "/") ? add_sources : add_source) (output, path);
    }
}

/* Adds a machine's level files to the output, and their names to the line of `list` that has been begun. */
static void
add_level_files (BlOutput *output, const BlOutput *files, const char *machine, GString *list)
{
  for (guint i = 0; i < files->len; i++)
    {
      const BlOutputFile *file = &g_array_index (files, BlOutputFile, i);
      g_autofree char *name = g_strdup_printf (BL_KIT_FOLDER "levels/%s/%s", machine, file->name);

      if (g_str_equal (file->name, BL_DOS_PROGRAM_FILE))
        continue;
      bl_output_add (output, name, file->contents);
      g_string_append_printf (list, " %s", name + strlen (BL_KIT_FOLDER));
    }
  g_string_append_printf (list, "\nMACHINES += %s\n", machine);
}

/* The host's program and the web page look like the kit's only machine, or else like the project's. */
static gboolean
add_soft_levels (const BlExport *export, BlMachine machine, const GPtrArray *bakes, BlOutput *output,
                 GString *features, GError **error)
{
  if (g_str_equal (bl_option_get (options, export->options, &machines), "both")
      && machine != export->project->machine)
    return TRUE;

  /* The machine's own files have given the warnings. */
  g_autoptr (GBytes) file = bl_game_file_from_bakes (export, machine, bakes, NULL, error);

  if (file == NULL)
    return FALSE;
  g_string_append_printf (features, "SOFT_FEATURES = %u\n",
                          bl_export_find_features (export, bakes) | bl_export_find_saving (export)
                              | BL_FEATURE_SCRIPT);
  bl_output_add (output, BL_KIT_FOLDER "levels/game-file", file);
  bl_kit_add_soft_release_files (export, output);
  return TRUE;
}

/* Returns the bytes that the costs from `first` on leave for the program. */
static long
find_room (const BlBudget *budget, guint first)
{
  gint64 room = G_MAXINT32;

  for (guint i = first; i < budget->len; i++)
    {
      const BlCost *cost = &g_array_index (budget, BlCost, i);

      if (g_str_equal (cost->id, "other-memory"))
        room = MIN (room, cost->limit - cost->used);
    }
  return room;
}

/* The program's size is not known until it is built, so its Makefile is told how much room there is. */
static gboolean
add_amiga_levels (const BlExport *export, BlOutput *output, BlBudget *budget, GString *list,
                  GString *features, BlKitTables **tables, BlTask *task, GError **error)
{
  g_autoptr (BlOutput) files = bl_output_new ();
  g_autoptr (BlAmigaGame) game = bl_amiga_game_new (export, task, error);
  g_autoptr (BlBudget) hunk_budget = bl_budget_new ();
  guint first = budget->len;

  if (game == NULL)
    return FALSE;
  bl_output_add (files, BL_ARCHIVE_NAME, game->archive);
  bl_amiga_add_memory_costs (budget, game, 0, bl_adf_other_memory_limit);
  bl_amiga_add_memory_costs (hunk_budget, game, 0, bl_hunk_other_memory_limit);
  bl_kit_add_amiga_release_files (export, output);
  g_string_append_printf (list, "AMIGA_KEPT_BYTES = %ld\n", (long) game->kept_bytes);
  g_string_append_printf (features, "AMIGA_FEATURES = %u\nHUNK_FEATURES = %u\n",
                          bl_export_find_features (export, game->bakes),
                          bl_export_find_features (export, game->bakes) | bl_export_find_saving (export));
  g_string_append_printf (list, "AMIGA_ROOM = %ld\nHUNK_ROOM = %ld\nAMIGA_FILES =", find_room (budget, first),
                          find_room (hunk_budget, 0));
  add_level_files (output, files, "amiga", list);
  *tables = bl_kit_make_tables (export->project, game->bakes);
  return add_soft_levels (export, BL_MACHINE_AMIGA, game->bakes, output, features, error);
}

/* Its Makefile is told how much of the data segment the largest level needs. */
static gboolean
add_dos_levels (const BlExport *export, BlOutput *output, BlBudget *budget, GString *list, GString *features,
                BlKitTables **tables, BlTask *task, GError **error)
{
  g_autoptr (BlOutput) files = bl_output_new ();
  g_autoptr (GPtrArray) bakes = NULL;
  BlExport with_bakes = *export;
  gint64 most = 0;

  with_bakes.bakes = &bakes;
  if (!bl_dos_target.build (&with_bakes, files, budget, task, error))
    return FALSE;
  /* A script can be put in the folder later. */
  g_string_append_printf (features, "DOS_FEATURES = %u\n",
                          bl_export_find_features (export, bakes) | bl_export_find_saving (export)
                              | BL_FEATURE_SCRIPT);
  for (const BlCost *cost = (gpointer) budget->data, *end = cost + budget->len; cost != end; cost++)
    if (g_str_equal (cost->id, "data-segment"))
      most = MAX (most, cost->used);
  g_string_append_printf (list, "DOS_LEVEL_BYTES = %ld\nDOS_FILES =", (long) most);
  add_level_files (output, files, "dos", list);
  bl_kit_add_dos_release_files (export, output);
  *tables = bl_kit_make_tables (export->project, bakes);
  return add_soft_levels (export, BL_MACHINE_DOS, bakes, output, features, error);
}

static gboolean
build (const BlExport *export, BlOutput *output, BlBudget *budget, BlTask *task, GError **error)
{
  const char *wanted = bl_option_get (options, export->options, &machines);
  g_autoptr (GString) list = g_string_new (HEADING "MACHINES =\n");
  g_autoptr (GString) features = g_string_new (HEADING);
  g_autoptr (BlKitTables) amiga_tables = NULL;
  g_autoptr (BlKitTables) dos_tables = NULL;
  BlExport for_kit = *export;

  for_kit.is_kit = TRUE;
  /* A frame's time depends on the game's own code, so there is none to estimate. */
  for_kit.bakes = NULL;
  if (!g_str_equal (wanted, "dos")
      && !add_amiga_levels (&for_kit, output, budget, list, features, &amiga_tables, task, error))
    return FALSE;
  /* Bitplanes mean nothing to a VGA. */
  for_kit.settings.depth = 0;
  if (!g_str_equal (wanted, "amiga")
      && !add_dos_levels (&for_kit, output, budget, list, features, &dos_tables, task, error))
    return FALSE;

  g_autoptr (GBytes) levels = g_bytes_new (list->str, list->len);
  g_autoptr (GBytes) switches = g_bytes_new (features->str, features->len);
  g_autoptr (GBytes) assets = bl_kit_write_assets (export);
  g_autoptr (GBytes) tables = bl_kit_tables_write (amiga_tables, dos_tables);

  bl_output_add (output, BL_KIT_FOLDER "levels.mk", levels);
  /* This is a file of its own because a change to it has everything compiled again. */
  bl_output_add (output, BL_KIT_FOLDER "features.mk", switches);
  bl_output_add (output, BL_KIT_FOLDER "assets.h", assets);
  bl_output_add (output, BL_KIT_FOLDER "tables.c", tables);
  add_sources (output, RESOURCES);
  return TRUE;
}

const BlTarget bl_kit_target = {
  .name = "sdk",
  .label = N_ ("Kit for a game in C"),
  .machine = BL_MACHINE_AMIGA,
  .build = build,
  .options = options,
  .owned_folder = BL_KIT_FOLDER,
};
