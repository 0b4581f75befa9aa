/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/colours/merge-messages.h"

#include "core/bake/colours/colour-places.h"

#include <glib/gi18n.h>

static const char *
get_advice (void)
{
  return _ ("The editor’s Colours panel shows each merge, and can protect the colours that matter");
}

gboolean
bl_has_merge_warning (const char *const *warnings)
{
  while (*warnings != NULL && strstr (*warnings, get_advice ()) == NULL)
    warnings++;
  return *warnings != NULL;
}

static char *
name_target (const BlColourMerge *merge)
{
  if (merge->into < BL_MAX_COLOURS)
    return g_strdup_printf (_ ("entry %d"), merge->into);
  if (merge->into == BL_BACKDROP)
    return g_strdup (_ ("the backdrop"));
  return g_strdup (merge->into == BL_BORDER_BLACK ? _ ("the border’s black") : _ ("a colour of the text"));
}

char *
bl_colour_merge_describe (const BlColourMerge *merge)
{
  gulong pixels = MIN (merge->tile_pixels + merge->actor_pixels, G_MAXULONG);
  g_autofree char *target = name_target (merge);
  g_autofree char *source = merge->colour == BL_BACKDROP ? g_strdup (_ ("The backdrop"))
                                                         : g_strdup_printf (_ ("Entry %d"), merge->colour);

  return g_strdup_printf (ngettext ("%s (#%06x) becomes %s (#%06x) in %lu pixel",
                                    "%s (#%06x) becomes %s (#%06x) in %lu pixels", pixels),
                          source, merge->painted, target, merge->shown, pixels);
}

char *
bl_colour_plan_describe_overprotection (const BlColourPlan *colour_plan, int bank)
{
  int locked = 0;
  int kept = 0;

  for (int colour = 0; colour <= BL_BACKDROP; colour++)
    if (bl_colour_plan_protects (colour_plan, bank, colour))
      {
        locked++;
        kept +=
            bl_colour_plan_show (colour_plan, bank, colour) == colour_plan->banks[bank].use.colours[colour];
      }
  if (kept == locked)
    return NULL;
  return g_strdup_printf (_ ("More colours are protected (%d) than there are registers for (%d), so some are "
                             "merged all the same. "
                             "Unlock those that matter least"),
                          locked, kept);
}

static void
append_shortage (GString *text, const BlColourPlan *colour_plan, int bank)
{
  const BlDisplayPlan *plan = colour_plan->plan;
  const BlColourMap *map = &colour_plan->banks[bank].map;
  g_autofree char *layers = bl_display_plan_name_layers (plan, &plan->playfields[bank]);
  gboolean has_reloads = colour_plan->banks[bank].reloads != NULL;

  if (has_reloads && colour_plan->bank_count == 1)
    g_string_append_printf (text,
                            _ ("Level “%s” uses %d colours, and even with reloads down the screen it can "
                               "show only %d: the closest ones were merged"),
                            plan->level->name, map->wanted, map->given);
  else if (has_reloads)
    g_string_append_printf (text,
                            _ ("Level “%s”: the playfield of %s uses %d colours, and even with reloads down "
                               "the screen it can show only %d: the closest ones were merged"),
                            plan->level->name, layers, map->wanted, map->given);
  else if (colour_plan->bank_count == 1)
    g_string_append_printf (
        text, _ ("Level “%s” uses %d colours, and the %s screen has %d: the closest ones were merged"),
        plan->level->name, map->wanted, bl_machine_info (plan->machine)->name, map->given);
  else if (plan->display == BL_DISPLAY_SPRITE_BACKDROP)
    g_string_append_printf (
        text,
        bank == 0 ? _ ("Level “%s”: the playfield of %s uses %d colours, and a sprite backdrop has %d: the "
                       "closest ones were merged")
                  : _ ("Level “%s”: the playfield of %s uses %d colours, its actors’ included, and in front "
                       "of a sprite backdrop it has %d: the closest ones were merged"),
        plan->level->name, layers, map->wanted, map->given);
  else
    g_string_append_printf (text,
                            _ ("Level “%s”: the playfield of %s uses %d colours, its actors’ included, and "
                               "each of the Amiga’s two has "
                               "%d: the closest ones were merged"),
                            plan->level->name, layers, map->wanted, map->given);
}

/* Also points the task at the place. */
static void
append_worst (GString *text, const BlColourPlan *colour_plan, const BlColourMerge *worst, BlTask *task)
{
  g_autoptr (GArray) places = bl_colour_plan_find_places (colour_plan, worst->bank, worst->colour);
  const BlColourPlace *place = places->len > 0 ? &g_array_index (places, BlColourPlace, 0) : NULL;
  g_autofree char *merge = bl_colour_merge_describe (worst);

  g_string_append (text, ". ");
  if (place == NULL)
    g_string_append (text, merge);
  else if (place->layer == NULL)
    g_string_append_printf (text, _ ("%s, as at cell %d, %d"), merge, place->cell.x, place->cell.y);
  else
    g_string_append_printf (text, _ ("%s, as in layer “%s” at cell %d, %d"), merge, place->layer->name,
                            place->cell.x, place->cell.y);
  if (place != NULL)
    bl_task_point_at (task, (BlTaskPlace){ colour_plan->plan->level,
                                           place->layer == NULL ? 0 : place->layer->id, place->pixels });
}

static const char *
choose_remedy (const BlColourPlan *colour_plan)
{
  const BlDisplayPlan *plan = colour_plan->plan;

  gboolean is_ocs = plan->hardware->chipset == BL_CHIPSET_OCS;

  if (colour_plan->bank_count > 1 && is_ocs)
    return _ (
        "To keep them all, use fewer, or leave the other playfield out of the Amiga. With --chipset aga, "
        "each playfield has 15");
  if (colour_plan->bank_count > 1)
    return _ ("To keep them all, use fewer, or leave the other playfield out of the Amiga");
  if (plan->hardware->has_bitplanes && colour_plan->depth < plan->hardware->max_depth)
    return _ ("To keep them all, use fewer, or give the screen more bitplanes");
  if (colour_plan->suits_half_brite)
    return _ ("To keep them all, use fewer, or ask for Extra Half-Brite with --depth 6");
  return is_ocs ? _ ("To keep them all, use fewer, or make the game for an A1200 with --chipset aga")
                : _ ("To keep them all, use fewer");
}

static gboolean
has_note_on_sprite_backdrop (const BlDisplayPlan *plan)
{
  for (guint i = 0; i < plan->notes->len; i++)
    if (g_array_index (plan->notes, BlTechniqueNote, i).technique == BL_TECHNIQUE_SPRITE_BACKDROP)
      return !g_array_index (plan->notes, BlTechniqueNote, i).is_used;
  return FALSE;
}

static void
warn_of_bank (const BlColourPlan *colour_plan, int bank, gboolean is_card, BlTask *task)
{
  g_autoptr (GString) text = g_string_new (NULL);

  append_shortage (text, colour_plan, bank);
  if (!is_card)
    {
      g_autoptr (GArray) merges = bl_colour_plan_list_merges (colour_plan);
      g_autofree char *excess = bl_colour_plan_describe_overprotection (colour_plan, bank);
      guint worst = 0;

      while (worst < merges->len && g_array_index (merges, BlColourMerge, worst).bank != bank)
        worst++;
      bl_task_point_at (task, (BlTaskPlace){ colour_plan->plan->level });
      if (worst < merges->len)
        append_worst (text, colour_plan, &g_array_index (merges, BlColourMerge, worst), task);
      g_string_append_printf (text, ". %s. %s", get_advice (),
                              excess != NULL ? excess : choose_remedy (colour_plan));
      if (has_note_on_sprite_backdrop (colour_plan->plan))
        g_string_append_printf (text, ". %s",
                                _ ("A sprite backdrop would allow more colours: the Budget panel and "
                                   "“blitloom check” say what would make the back playfield suit one"));
    }
  bl_task_warn (task, "%s", text->str);
}

void
bl_colour_plan_warn (const BlColourPlan *colour_plan, gboolean is_card, BlTask *task)
{
  for (int bank = 0; task != NULL && bank < colour_plan->bank_count; bank++)
    if (colour_plan->banks[bank].map.loses_colours)
      warn_of_bank (colour_plan, bank, is_card, task);
}
