/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "exporters/budget/report.h"

#include "core/bake/colours/colour-plan.h"
#include "core/bake/display/video-standard.h"
#include "core/edit/layers/scenery-edits.h"
#include "exporters/budget/invisible-hazards.h"
#include "exporters/budget/slow-causes.h"

#include <glib/gi18n.h>

static void
clear_level (gpointer level)
{
  bl_worst_frame_clear (&((BlLevelBudget *) level)->worst);
  g_array_unref (((BlLevelBudget *) level)->notes);
}

static void
count_art (BlLevelBudget *level)
{
  const BlColourPlan *colour_plan = bl_bake_get_colour_plan (level->bake);
  const BlDisplayPlan *plan = colour_plan->plan;
  const BlPack *pack = bl_bake_get_pack (level->bake);
  gboolean can_deepen = colour_plan->bank_count == 1 && plan->settings.depth == 0
                        && !bl_colour_plan_is_half_brite (colour_plan);

  level->sprite_colours =
      (BlColourCount){ bl_sprite_registers_count (&colour_plan->sprite_registers), BL_SPRITE_BANK - 1 };
  level->bank_count = colour_plan->bank_count;
  for (int i = 0; i < colour_plan->bank_count; i++)
    {
      const BlColourBank *bank = &colour_plan->banks[i];
      int registers = can_deepen ? 1 << plan->hardware->max_depth : bank->registers.count;

      /* Reloads let a playfield show more colours than it has registers. */
      level->colours[i] = (BlColourCount){ bank->map.wanted, MAX (registers, bank->map.given) };
    }
  for (int i = 0; i < pack->header->playfield_count; i++)
    level->tiles += pack->playfields[i].tile_count;
}

static gboolean
has_most_graphics (const BlBudgetReport *report, const BlBake *bake)
{
  for (guint i = 0; i < report->bakes->len; i++)
    {
      const BlPackHeader *header = bl_bake_get_pack (report->bakes->pdata[i])->header;

      if (!header->is_card && header->graphics_size > bl_bake_get_pack (bake)->header->graphics_size)
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_over_budget (const BlBudgetReport *report, const BlLevelBudget *level)
{
  for (guint i = 0; i < report->budget->len; i++)
    {
      const BlCost *cost = &g_array_index (report->budget, BlCost, i);

      if (cost->used > cost->limit
          && (cost->level == NULL ? has_most_graphics (report, level->bake)
                                  : g_str_equal (cost->level, level->level->name)))
        return TRUE;
    }
  return FALSE;
}

static void
warn_of_slowness (const BlLevelBudget *level, BlTask *task)
{
  const BlWorstFrame *worst = &level->worst;
  BlPoint cell = bl_level_budget_worst_cell (level);
  g_autofree char *causes = bl_explain_slow_frame (level->bake, worst, level->sound);
  g_autofree char *slowness = g_strdup_printf (
      _ ("Level “%s” slows down on the %s around cell %d, %d, where a frame takes %d%% of its time "
         "(actors on the screen: %u)"),
      level->level->name, worst->computer->name, cell.x, cell.y,
      (int) (100 * worst->frame.time / bl_computer_frame (worst->computer) + 0.5), worst->actors);

  bl_task_point_at (task, (BlTaskPlace){ level->level, 0, worst->view });
  bl_task_warn (task, "%s%s%s", slowness, causes == NULL ? "" : ". ", causes == NULL ? "" : causes);
}

static void
warn_of_unreached_slowness (const BlLevelBudget *level, BlTask *task)
{
  BlPoint cell = bl_level_budget_unreached_cell (level);

  bl_task_point_at (task, (BlTaskPlace){ level->level, 0, level->worst.unreached_view });
  bl_task_warn (task, _ ("Level “%s” slows down on the %s around cell %d, %d, if the hero can get there"),
                level->level->name, level->worst.computer->name, cell.x, cell.y);
}

/* A playfield that is kept as a picture may take more than any layer's tiles. */
static gboolean
find_costliest (BlLevelBudget *level, BlTask *task, GError **error)
{
  const BlDisplayPlan *plan = bl_bake_get_display_plan (level->bake);
  const BlPack *pack = bl_bake_get_pack (level->bake);
  BlBitmapCost bitmap = bl_find_largest_bitmap (pack);

  if (!bl_find_costliest_layer (level->bake, &level->costliest, task, error))
    return FALSE;
  if (bitmap.bytes <= (gint64) level->costliest.tiles * pack->playfields[plan->actor_playfield].tile_bytes)
    return TRUE;
  for (guint i = 0; level->bitmap.bytes == 0 && i < plan->level->layers->len; i++)
    if (bl_display_plan_draws_layer (plan, &plan->playfields[bitmap.playfield],
                                     bl_level_get_layer (plan->level, i)))
      {
        level->costliest = (BlLayerCost){ bl_level_get_layer (plan->level, i) };
        level->bitmap = bitmap;
      }
  return TRUE;
}

static gboolean
add_level (BlBudgetReport *report, const BlBake *bake, const GPtrArray *sounds, const BlScript *script,
           BlTask *task, GError **error)
{
  const BlDisplayPlan *plan = bl_bake_get_display_plan (bake);

  g_array_append_vals (report->levels,
                       &(BlLevelBudget){ plan->level, bake, .notes = g_array_ref (plan->notes) }, 1);

  BlLevelBudget *level = &g_array_index (report->levels, BlLevelBudget, report->levels->len - 1);

  count_art (level);
  bl_measure_memory_parts (bake, level->memory);
  bl_measure_display_parts (bake, level->display_memory);
  level->sound = bl_measure_sound_load (bl_bake_get_pack (bake)->header, sounds);
  bl_warn_of_invisible_hazards (plan, task);
  if (!bl_worst_frame_find (&level->worst, bake, level->sound, script, task, error)
      || (is_over_budget (report, level) && !find_costliest (level, task, error)))
    return FALSE;
  if (level->worst.frame.is_late)
    warn_of_slowness (level, task);
  else if (level->worst.unreached.is_late && level->worst.may_reach_more)
    warn_of_unreached_slowness (level, task);
  if (level->costliest.layer != NULL)
    level->offset_cells = bl_layer_count_scenery (plan->project, plan->level, level->costliest.layer);
  return TRUE;
}

BlBudgetReport *
bl_budget_report_new (const BlTarget *target, const BlExport *export, int level, BlTask *task)
{
  BlBudgetReport *report = g_new0 (BlBudgetReport, 1);
  g_autoptr (BlOutput) output = bl_output_new ();
  BlExport keeping = *export;

  *report =
      (BlBudgetReport){ target, bl_budget_new (), NULL, g_array_new (FALSE, FALSE, sizeof (BlLevelBudget)) };
  g_array_set_clear_func (report->levels, clear_level);
  keeping.bakes = &report->bakes;
  if (!bl_options_check (target->options, export->options, &report->problem)
      || !target->build (&keeping, output, report->budget, task, &report->problem))
    return report;

  g_autoptr (GPtrArray) sounds =
      report->bakes == NULL ? NULL : bl_export_bake_sounds (export, report->bakes, task, &report->problem);

  if (report->problem != NULL)
    return report;
  for (guint i = 0; report->bakes != NULL && i < report->bakes->len; i++)
    {
      const BlBake *bake = report->bakes->pdata[i];

      if (!bl_bake_get_pack (bake)->header->is_card
          && (level == BL_ALL_LEVELS
              || bl_bake_get_display_plan (bake)->level == bl_project_get_level (export->project, level))
          && !add_level (report, bake, sounds, export->script, task, &report->problem))
        return report;
    }
  if (bl_budget_check (report->budget, &report->problem) && report->bakes != NULL)
    bl_check_video_standard (bl_bake_get_display_plan (report->bakes->pdata[0]), &report->problem);
  return report;
}

void
bl_budget_report_free (BlBudgetReport *report)
{
  if (report == NULL)
    return;
  g_array_unref (report->budget);
  g_array_unref (report->levels);
  g_clear_pointer (&report->bakes, g_ptr_array_unref);
  g_clear_error (&report->problem);
  g_free (report);
}

static BlPoint
find_middle_cell (const BlLevel *level, BlRect view)
{
  view = bl_rect_intersect (view, bl_level_bounds (level));
  return (BlPoint){ (view.x + view.width / 2) / level->cell_width,
                    (view.y + view.height / 2) / level->cell_height };
}

BlPoint
bl_level_budget_worst_cell (const BlLevelBudget *report)
{
  return find_middle_cell (report->level, report->worst.view);
}

BlPoint
bl_level_budget_unreached_cell (const BlLevelBudget *report)
{
  return find_middle_cell (report->level, report->worst.unreached_view);
}

char *
bl_level_budget_describe_unreached (const BlLevelBudget *report)
{
  const BlWorstFrame *worst = &report->worst;
  BlPoint cell = bl_level_budget_unreached_cell (report);

  if (worst->unreached.time == 0)
    return NULL;
  return g_strdup_printf (_ ("The search found no way to cell %d, %d, where a frame would take %.0f%% of its "
                             "time on the %s"),
                          cell.x, cell.y, 100 * worst->unreached.time / bl_computer_frame (worst->computer),
                          worst->computer->name);
}

const char *
bl_level_budget_excuse (const BlLevelBudget *report)
{
  if (report->worst.frame.is_late || report->worst.frame.time <= bl_computer_frame (report->worst.computer))
    return NULL;
  return _ ("That frame is not dropped, because its work starts in the one before");
}

char *
bl_level_budget_name_costliest (const BlLevelBudget *report)
{
  if (report->costliest.layer == NULL)
    return NULL;
  if (report->bitmap.bytes != 0)
    return g_strdup_printf (
        report->bitmap.has_bands
            ? _ ("The costliest layer is “%s”: its scroll bands take %lld bytes. Make its "
                 "playfield repeat sooner, or paint fewer of its lines")
            : _ ("The costliest layer is “%s”: its sprite backdrop takes %lld bytes. Make "
                 "its playfield repeat sooner, or paint fewer of its lines"),
        report->costliest.layer->name, (long long) report->bitmap.bytes);
  return g_strdup_printf (_ ("The costliest layer is “%s”: it takes %u of the %u baked tiles"),
                          report->costliest.layer->name, report->costliest.tiles, report->tiles);
}
