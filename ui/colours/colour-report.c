/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/colours/colour-report.h"

#include "core/bake/colours/merge-messages.h"
#include "core/model/project/hardware-names.h"

#include <glib/gi18n.h>

int
bl_colour_report_find_row (const BlColourReport *report, int bank, int colour)
{
  for (guint i = 0; i < report->rows->len; i++)
    if (g_array_index (report->rows, BlColourMerge, i).bank == bank
        && g_array_index (report->rows, BlColourMerge, i).colour == colour)
      return (int) i;
  return -1;
}

static char *
describe_bank (const BlColourPlan *colour_plan, int bank)
{
  const BlColourMap *map = &colour_plan->banks[bank].map;

  if (colour_plan->bank_count == 1)
    return g_strdup_printf (_ ("%s: %d colours in %d"), bl_hardware_get_name (colour_plan->plan->hardware),
                            map->wanted, map->given);
  if (bank == 0 && colour_plan->plan->display == BL_DISPLAY_SPRITE_BACKDROP)
    return g_strdup_printf (_ ("Sprite backdrop: %d colours in %d"), map->wanted, map->given);
  return g_strdup_printf (bank == 0 ? _ ("Behind: %d colours in %d") : _ ("In front: %d colours in %d"),
                          map->wanted, map->given);
}

static void
add_bank (BlColourReport *report, const BlColourPlan *colour_plan, int bank, const GArray *merges)
{
  BlReportedBank *reported = &report->banks[bank];

  reported->heading = describe_bank (colour_plan, bank);
  reported->overprotection = bl_colour_plan_describe_overprotection (colour_plan, bank);
  for (int i = 0; i <= BL_BACKDROP; i++)
    reported->shown[i] = bl_colour_plan_show (colour_plan, bank, i);
  for (guint i = 0; i < merges->len; i++)
    if (g_array_index (merges, BlColourMerge, i).bank == bank)
      g_array_append_val (report->rows, g_array_index (merges, BlColourMerge, i));
  for (int i = 0; i <= BL_BACKDROP; i++)
    if (bl_colour_plan_protects (colour_plan, bank, i) && bl_colour_report_find_row (report, bank, i) < 0)
      g_array_append_vals (report->rows,
                           &(BlColourMerge){ bank, i, i, reported->shown[i], reported->shown[i] }, 1);
}

static gboolean
gives_colours (BlTechnique technique)
{
  return technique != BL_TECHNIQUE_LINE_SCROLL && technique != BL_TECHNIQUE_SPEED
         && technique != BL_TECHNIQUE_VIDEO;
}

static GStrv
list_advice (const GArray *notes, gboolean has_merges)
{
  g_autoptr (GStrvBuilder) advice = g_strv_builder_new ();

  for (guint i = 0; has_merges && i < notes->len; i++)
    {
      const BlTechniqueNote *note = &g_array_index (notes, BlTechniqueNote, i);

      if (!note->is_used && gives_colours (note->technique))
        g_strv_builder_add (advice, note->text);
    }
  return g_strv_builder_end (advice);
}

BlColourReport *
bl_colour_report_new (const BlBake *bake)
{
  const BlColourPlan *colour_plan = bl_bake_get_colour_plan (bake);
  const BlDisplayPlan *plan = colour_plan->plan;
  g_autoptr (GArray) merges = bl_colour_plan_list_merges (colour_plan);
  BlColourReport *report = g_new (BlColourReport, 1);
  g_autoptr (GPtrArray) sprites = bl_bake_list_hardware_sprites (bake);

  *report = (BlColourReport){
    .palette = plan->project->palette,
    .backdrop = plan->level->backdrop,
    .rows = g_array_new (FALSE, FALSE, sizeof (BlColourMerge)),
    .merge_count = merges->len,
    .advice = list_advice (plan->notes, merges->len > 0),
    .bank_count = colour_plan->bank_count,
    .actor_bank = plan->actor_playfield % colour_plan->bank_count,
    .sprite_ids = g_hash_table_new (NULL, NULL),
  };
  for (guint i = 0; i < sprites->len; i++)
    bl_ids_add (report->sprite_ids, ((const BlObject *) sprites->pdata[i])->id);
  for (int i = 0; i < BL_SHOWN_PLAYFIELDS; i++)
    report->playfield_banks[i] = bl_colour_plan_find_bank (colour_plan, i);
  for (int bank = 0; bank < report->bank_count; bank++)
    add_bank (report, colour_plan, bank, merges);
  return report;
}

void
bl_colour_report_free (BlColourReport *report)
{
  for (int i = 0; i < report->bank_count; i++)
    {
      g_free (report->banks[i].heading);
      g_free (report->banks[i].overprotection);
    }
  g_strfreev (report->advice);
  g_hash_table_unref (report->sprite_ids);
  g_array_unref (report->rows);
  g_free (report);
}
