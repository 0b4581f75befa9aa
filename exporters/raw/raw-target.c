/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tiles, maps and tables for other people's engines. docs/raw.md gives every layout, and users' code depends
 * on them: add to them, but never change one. */
#include "core/base/error.h"
#include "exporters/raw/extras/extras.h"

#include <glib/gi18n.h>

static GArray *
new_array (guint size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, FALSE, size);

  g_array_set_clear_func (array, clear);
  return array;
}

static void
name_levels (BlRaw *raw)
{
  bl_constants_add (raw->constants, raw->level_count, "LEVELS");
  for (guint number = 1; number <= raw->level_count; number++)
    {
      const BlLevel *level = bl_raw_level (raw, number);

      bl_constants_add_named (raw->constants, number, "LEVEL_%s", level->name);
      bl_constants_add (raw->constants, level->width, "LEVEL%u_COLUMNS", number);
      bl_constants_add (raw->constants, level->height, "LEVEL%u_ROWS", number);
      bl_constants_add (raw->constants, level->cell_width, "LEVEL%u_CELL_WIDTH", number);
      bl_constants_add (raw->constants, level->cell_height, "LEVEL%u_CELL_HEIGHT", number);
    }
}

/* Animations name tiles that no map does. */
static gboolean
check_tile_count (const BlRaw *raw, GError **error)
{
  guint count = bl_raw_count_tiles (raw);

  if (count + raw->layout.first_id <= G_MAXUINT16 + 1)
    return TRUE;
  bl_fail (error, BL_ERROR_DOES_NOT_FIT, _ ("A word cannot number %u tiles from %d"), count,
           raw->layout.first_id);
  return bl_raw_suggest_used_tiles (raw, raw->shown_tiles + raw->layout.first_id <= G_MAXUINT16 + 1, error);
}

static gboolean
write_maps (BlRaw *raw, GError **error)
{
  bl_constants_add (raw->constants, raw->settings.screen_width, "SCREEN_WIDTH");
  bl_constants_add (raw->constants, raw->settings.screen_height, "SCREEN_HEIGHT");
  bl_constants_add (raw->constants, raw->layout.cell_bytes, "CELL_BYTES");
  if (!bl_raw_choose_flags (raw, error))
    return FALSE;
  name_levels (raw);
  bl_raw_plan_palettes (raw);
  bl_raw_gather_sprites (raw);
  return (raw->layout.is_as_authored ? bl_raw_write_authored_maps : bl_raw_write_baked_maps) (raw, error);
}

static gboolean
write_the_rest (BlRaw *raw, GError **error)
{
  if (!check_tile_count (raw, error) || !bl_raw_write_objects (raw, error)
      || !bl_raw_write_properties (raw, error) || !bl_raw_choose_palettes (raw, error))
    return FALSE;
  for (guint level = 1; level <= raw->level_count; level++)
    if (!bl_raw_write_flags (raw, level, error)
        || (raw->hardware->has_copper && !bl_raw_write_copper_lists (raw, level, error)))
      return FALSE;
  bl_raw_write_palettes (raw);
  bl_raw_write_banks (raw);
  if (!bl_raw_write_animations (raw, "tiles.ani", raw->tile_animations, error))
    return bl_raw_suggest_used_tiles (raw, raw->shown_steps < BL_RAW_NONE, error);
  return bl_raw_write_bobs (raw, error) && bl_raw_write_third_party_formats (raw, error);
}

static gboolean
write_extras (BlRaw *raw, BlOutput *output, GError **error)
{
  if (raw->layout.sprite_width > 16 && !bl_raw_is_aga (raw))
    return bl_fail (error, BL_ERROR_SETTING, _ ("Sprites of %d pixels need --chipset aga"),
                    raw->layout.sprite_width);
  if (raw->layout.sprite_width != 0)
    bl_raw_write_hardware_sprites (raw);
  if (raw->layout.font != BL_RAW_FONT_NONE)
    bl_raw_write_font (raw);
  if (raw->layout.is_compressed)
    bl_raw_compress_files (raw, output);
  return TRUE;
}

/* Users' code counts on PAL's frames and lines, whatever standard the preview has. */
static const BlHardware *
find_hardware (const BlExport *export, BlMachine machine)
{
  return bl_settings_hardware (&(BlSettings){ .chipset = bl_export_find_hardware (export, machine)->chipset },
                               machine);
}

static gboolean
build_with_timings (BlMachine machine, const BlExport *export, BlTileTimings *timings, BlOutput *output,
                    BlTask *task, GError **error)
{
  g_autoptr (GArray) banks = new_array (sizeof (BlTileBank), bl_tile_bank_clear);
  g_autoptr (GArray) palettes = new_array (sizeof (BlRawPalette), bl_raw_palette_clear);
  g_autoptr (GHashTable) placed_art = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) main_maps = new_array (sizeof (BlRawMap), NULL);
  g_autoptr (GArray) bobs = new_array (sizeof (BlRawBob), bl_raw_bob_clear);
  g_autoptr (BlByteStore) tile_animations = bl_byte_store_new ();
  g_autoptr (BlByteStore) poses = bl_byte_store_new ();
  g_autoptr (BlByteStore) bob_animations = bl_byte_store_new ();
  g_autoptr (BlByteStore) keys = bl_byte_store_new ();
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_raw_file_free);
  g_autoptr (GArray) constants = bl_constants_new ();
  BlRaw raw = {
    .project = export->project,
    .machine = machine,
    .hardware = find_hardware (export, machine),
    .layout = bl_raw_layout (machine, export->options),
    .settings = export->settings,
    .first_level = MAX (export->level, 0),
    .level_count = export->level == BL_ALL_LEVELS ? export->project->levels->len : 1,
    .task = task,
    .banks = banks,
    .palettes = palettes,
    .placed_art = placed_art,
    .tile_animations = tile_animations,
    .timings = timings,
    .main_maps = main_maps,
    .bobs = bobs,
    .poses = poses,
    .bob_animations = bob_animations,
    .keys = keys,
    .files = files,
    .constants = constants,
  };
  BlSettings saved = raw.project->settings[machine];

  /* The saved depth is the player's. Users' code counts on indices, so only a depth given here moves them. */
  saved.depth = 0;
  if (!bl_raw_layout_check (&raw.layout, error)
      || !bl_settings_resolve (&raw.settings, &saved, machine, error) || !write_maps (&raw, error))
    return FALSE;
  if (bl_tile_timings_adjust (timings, NULL, task))
    return build_with_timings (machine, export, timings, output, task, error);
  if (!write_the_rest (&raw, error))
    return FALSE;
  bl_raw_write_effects (&raw);
  if (!write_extras (&raw, output, error))
    return FALSE;
  bl_raw_write_output (&raw, output);
  return TRUE;
}

static gboolean
build (BlMachine machine, const BlExport *export, BlOutput *output, BlTask *task, GError **error)
{
  g_autoptr (BlTileTimings) timings = bl_tile_timings_new (bl_machine_hardware (machine)->frames_per_second);

  return build_with_timings (machine, export, timings, output, task, error);
}

static gboolean
build_for_amiga (const BlExport *export, BlOutput *output, BlBudget *budget, BlTask *task, GError **error)
{
  return build (BL_MACHINE_AMIGA, export, output, task, error);
}

static gboolean
build_for_dos (const BlExport *export, BlOutput *output, BlBudget *budget, BlTask *task, GError **error)
{
  return build (BL_MACHINE_DOS, export, output, task, error);
}

const BlTarget bl_raw_amiga_target = {
  .name = "raw-amiga",
  .label = N_ ("Raw data for the Amiga"),
  .machine = BL_MACHINE_AMIGA,
  .build = build_for_amiga,
  .options = bl_raw_amiga_options,
};

const BlTarget bl_raw_dos_target = {
  .name = "raw-dos",
  .label = N_ ("Raw data for DOS"),
  .machine = BL_MACHINE_DOS,
  .build = build_for_dos,
  .options = bl_raw_dos_options,
};
