/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/check-report.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

/* Scripts rely on these. */
static const char *const technique_ids[] = {
  [BL_TECHNIQUE_DISPLAY] = "display",
  [BL_TECHNIQUE_HALF_BRITE] = "half-brite",
  [BL_TECHNIQUE_SPRITE_BACKDROP] = "sprite-backdrop",
  [BL_TECHNIQUE_LINE_SCROLL] = "line-scroll",
  [BL_TECHNIQUE_SPRITES] = "sprites",
  [BL_TECHNIQUE_COLOUR_RELOADS] = "colour-reloads",
  [BL_TECHNIQUE_SPEED] = "speed",
  [BL_TECHNIQUE_VIDEO] = "video",
};

static void
print_notes (const BlLevelBudget *level, gboolean are_used)
{
  for (guint i = 0; i < level->notes->len; i++)
    {
      const BlTechniqueNote *note = &g_array_index (level->notes, BlTechniqueNote, i);

      if (!note->is_used == !are_used)
        g_print (are_used ? _ ("  %s: chosen: %s\n") : _ ("  %s: advice: %s\n"), level->level->name,
                 note->text);
    }
}

static void
list_parts (GString *list, const BlMemoryPart *parts, int count)
{
  for (const BlMemoryPart *part = parts; part != parts + count; part++)
    if (part->bytes != 0)
      g_string_append_printf (list, "%s%s %lld", list->len == 0 ? "" : ", ", _ (part->name),
                              (long long) part->bytes);
}

static void
print_memory (const BlLevelBudget *level)
{
  g_autoptr (GString) list = g_string_new (NULL);

  list_parts (list, level->memory, BL_MEMORY_PARTS);
  list_parts (list, level->display_memory, BL_DISPLAY_PARTS);
  if (list->len > 0)
    g_print (_ ("  %s: that memory includes, in bytes: %s\n"), level->level->name, list->str);
  if (level->sound.shortest_tick != 0)
    g_print (_ ("  %s: sound takes, in bytes: the tunes’ samples %lld, their streams %lld, effects %lld\n"),
             level->level->name, (long long) level->sound.tune_samples, (long long) level->sound.streams,
             (long long) level->sound.effects);
}

static void
print_level (const BlLevelBudget *level)
{
  const char *name = level->level->name;
  const BlColourCount *colours = level->colours;
  const BlComputer *computers = bl_hardware_computers (level->worst.computer->hardware);
  BlPoint cell = bl_level_budget_worst_cell (level);
  g_autofree char *costliest = bl_level_budget_name_costliest (level);
  g_autofree char *unreached = bl_level_budget_describe_unreached (level);

  print_memory (level);
  if (level->bank_count == 1)
    g_print (_ ("  %s: colours %d of %d\n"), name, colours->used, colours->limit);
  else
    g_print (_ ("  %s: colours %d of %d behind, and %d of %d in front\n"), name, colours[0].used,
             colours[0].limit, colours[1].used, colours[1].limit);
  if (level->sprite_colours.used > 0)
    g_print (_ ("  %s: colours of hardware sprites %d of %d\n"), name, level->sprite_colours.used,
             level->sprite_colours.limit);
  g_print (_ ("  %s: baked tiles %u\n"), name, level->tiles);
  for (int i = 0; computers[i].id != NULL; i++)
    g_print (_ ("  %s: worst frame %ld of %d %s on the %s, around cell %d, %d\n"), name,
             lround (level->worst.times[i]), bl_computer_frame (&computers[i]), _ (computers[i].unit),
             computers[i].name, cell.x, cell.y);
  if (bl_level_budget_excuse (level) != NULL)
    g_print ("  %s: %s\n", name, bl_level_budget_excuse (level));
  if (unreached != NULL)
    g_print ("  %s: %s\n", name, unreached);
  if (costliest != NULL)
    g_print ("  %s: %s\n", name, costliest);
  if (level->offset_cells > 0)
    g_print (
        _ ("  %s: The editor’s Budget panel can turn that layer’s offset cells (%u) into scenery actors\n"),
        name, level->offset_cells);
  print_notes (level, TRUE);
  print_notes (level, FALSE);
}

void
bl_budget_report_print (const BlBudgetReport *report, gboolean is_skipped)
{
  guint next_level = 0;

  if (is_skipped)
    g_print (_ ("%s: not checked: %s\n"), report->target->name, report->problem->message);
  else
    g_print (report->problem == NULL ? _ ("%s: fits\n") : _ ("%s: does not fit\n"), report->target->name);
  for (guint i = 0; i < report->budget->len; i++)
    {
      const BlCost *cost = &g_array_index (report->budget, BlCost, i);
      gboolean ends_level = i + 1 == report->budget->len || g_strcmp0 (cost[1].level, cost->level) != 0;

      g_print ("  %s%s", cost->level == NULL ? "" : cost->level, cost->level == NULL ? "" : ": ");
      g_print (_ ("%s %lld of %lld %s\n"), cost->name, (long long) cost->used, (long long) cost->limit,
               cost->unit);
      for (; ends_level && next_level < report->levels->len; next_level++)
        {
          const BlLevelBudget *level = &g_array_index (report->levels, BlLevelBudget, next_level);

          if (g_strcmp0 (level->level->name, cost->level) != 0)
            break;
          print_level (level);
        }
    }
}

static JsonObject *
add_amount (JsonArray *array, gint64 used, gint64 limit)
{
  JsonObject *item = json_object_new ();

  json_object_set_int_member (item, "used", used);
  json_object_set_int_member (item, "limit", limit);
  json_array_add_object_element (array, item);
  return item;
}

static JsonObject *
worst_frame_to_json (const BlLevelBudget *level)
{
  JsonObject *object = json_object_new ();
  JsonArray *times = json_array_new ();
  const BlComputer *computers = bl_hardware_computers (level->worst.computer->hardware);
  BlPoint cell = bl_level_budget_worst_cell (level);

  for (int i = 0; computers[i].id != NULL; i++)
    json_object_set_string_member (
        add_amount (times, lround (level->worst.times[i]), bl_computer_frame (&computers[i])), "computer",
        computers[i].id);
  json_object_set_int_member (object, "column", cell.x);
  json_object_set_int_member (object, "row", cell.y);
  json_object_set_int_member (object, "actors", level->worst.actors);
  json_object_set_boolean_member (object, "slow", level->worst.frame.is_late);
  json_object_set_array_member (object, "times", times);
  return object;
}

static JsonObject *
unreached_frame_to_json (const BlLevelBudget *level)
{
  if (level->worst.unreached.time == 0)
    return NULL;

  JsonObject *object = json_object_new ();
  BlPoint cell = bl_level_budget_unreached_cell (level);

  json_object_set_int_member (object, "column", cell.x);
  json_object_set_int_member (object, "row", cell.y);
  json_object_set_boolean_member (object, "slow", level->worst.unreached.is_late);
  json_object_set_string_member (object, "computer", level->worst.computer->id);
  json_object_set_int_member (object, "used", lround (level->worst.unreached.time));
  json_object_set_int_member (object, "limit", bl_computer_frame (level->worst.computer));
  return object;
}

static JsonArray *
notes_to_json (const GArray *notes)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < notes->len; i++)
    {
      const BlTechniqueNote *note = &g_array_index (notes, BlTechniqueNote, i);
      JsonObject *item = json_object_new ();

      json_object_set_string_member (item, "id", technique_ids[note->technique]);
      json_object_set_boolean_member (item, "used", note->is_used);
      json_object_set_string_member (item, "text", note->text);
      json_array_add_object_element (array, item);
    }
  return array;
}

static JsonObject *
level_to_json (const BlLevelBudget *level)
{
  JsonObject *object = json_object_new ();
  JsonArray *colours = json_array_new ();
  JsonObject *memory = json_object_new ();
  JsonObject *costliest = NULL;

  for (int i = 0; i < BL_MEMORY_PARTS; i++)
    json_object_set_int_member (memory, level->memory[i].id, level->memory[i].bytes);
  for (int i = 0; i < BL_DISPLAY_PARTS; i++)
    if (level->display_memory[i].bytes != 0)
      json_object_set_int_member (memory, level->display_memory[i].id, level->display_memory[i].bytes);
  json_object_set_int_member (memory, "tune-samples", level->sound.tune_samples);
  json_object_set_int_member (memory, "tune-streams", level->sound.streams);
  json_object_set_int_member (memory, "effects", level->sound.effects);
  for (int i = 0; i < level->bank_count; i++)
    add_amount (colours, level->colours[i].used, level->colours[i].limit);
  if (level->costliest.layer != NULL)
    {
      costliest = json_object_new ();
      json_object_set_string_member (costliest, "name", level->costliest.layer->name);
      json_object_set_int_member (costliest, "tiles", level->costliest.tiles);
      json_object_set_int_member (costliest, "offset-cells", level->offset_cells);
    }
  json_object_set_string_member (object, "name", level->level->name);
  json_object_set_array_member (object, "colours", colours);
  json_object_set_int_member (object, "sprite-colours", level->sprite_colours.used);
  json_object_set_int_member (object, "tiles", level->tiles);
  json_object_set_object_member (object, "worst-frame", worst_frame_to_json (level));
  json_object_set_object_member (object, "unreached-frame", unreached_frame_to_json (level));
  json_object_set_object_member (object, "memory", memory);
  json_object_set_object_member (object, "costliest-layer", costliest);
  json_object_set_array_member (object, "techniques", notes_to_json (level->notes));
  return object;
}

JsonObject *
bl_budget_report_to_json (const BlBudgetReport *report, gboolean is_skipped)
{
  JsonObject *object = json_object_new ();
  JsonArray *costs = json_array_new ();
  JsonArray *levels = json_array_new ();

  for (guint i = 0; i < report->budget->len; i++)
    {
      const BlCost *cost = &g_array_index (report->budget, BlCost, i);
      JsonObject *item = add_amount (costs, cost->used, cost->limit);

      json_object_set_string_member (item, "id", cost->id);
      json_object_set_string_member (item, "level", cost->level);
    }
  for (guint i = 0; i < report->levels->len; i++)
    json_array_add_object_element (levels, level_to_json (&g_array_index (report->levels, BlLevelBudget, i)));
  json_object_set_string_member (object, "target", report->target->name);
  if (is_skipped)
    json_object_set_null_member (object, "fits");
  else
    json_object_set_boolean_member (object, "fits", report->problem == NULL);
  json_object_set_string_member (object, "problem",
                                 report->problem == NULL ? NULL : report->problem->message);
  json_object_set_array_member (object, "costs", costs);
  json_object_set_array_member (object, "levels", levels);
  return object;
}

void
bl_print_json_report (JsonArray *targets, const BlTask *task)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  JsonArray *warnings = json_array_new ();

  for (const char *const *warning = bl_task_get_warnings (task); *warning != NULL; warning++)
    json_array_add_string_element (warnings, *warning);
  json_object_set_array_member (object, "targets", json_array_ref (targets));
  json_object_set_array_member (object, "warnings", warnings);

  g_autofree char *text = json_to_string (root, TRUE);

  /* JSON is UTF-8 in any locale, so it must not go through g_print. */
  puts (text);
}
