/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that show the machine's colours, and find and protect those that it merges. */
#include "ui/colours/colour-watch.h"
#include "ui/shell/actions/action.h"

static const BlColourMerge *
get_marked (BlWindow *window)
{
  return bl_colour_watch_get_marked (bl_colour_watch_get (window));
}

static gboolean
has_mark (BlWindow *window)
{
  return get_marked (window) != NULL;
}

static gboolean
can_protect (BlWindow *window)
{
  const BlColourMerge *marked = get_marked (window);

  return marked != NULL && !marked->is_rounded
         && !bl_colour_watch_is_protected (bl_colour_watch_get (window), marked->colour);
}

/* Marks the worst merge, or ends the mark if there is one. */
static void
show_merges (BlWindow *window)
{
  BlColourWatch *watch = bl_colour_watch_get (window);
  const BlColourReport *report = bl_colour_watch_get_report (watch);
  const BlColourMerge *rows = report == NULL ? NULL : (const BlColourMerge *) (gpointer) report->rows->data;
  int worst = -1;

  for (int i = 0; report != NULL && !has_mark (window) && i < (int) report->rows->len; i++)
    if (rows[i].damage > (worst < 0 ? 0 : rows[worst].damage))
      worst = i;
  g_action_group_activate_action (G_ACTION_GROUP (window), "panel", g_variant_new_string ("Colours"));
  bl_colour_watch_mark (watch, worst);
  bl_colour_watch_go_to_next_place (watch);
}

static void
go_to_next_place (BlWindow *window)
{
  bl_colour_watch_go_to_next_place (bl_colour_watch_get (window));
}

static void
protect (BlWindow *window)
{
  bl_colour_watch_toggle_protection (bl_colour_watch_get (window), get_marked (window)->colour);
}

const BlAction bl_colour_actions[] = {
  { "machine-colours", { "<Shift>c" }, .option = BL_OPTION_MACHINE_COLOURS },
  { "merged-colours", { "<Shift>m" }, show_merges },
  { "next-colour-place", .activate = go_to_next_place, .is_enabled = has_mark },
  { "protect-colour", .activate = protect, .is_enabled = can_protect },
  { NULL },
};
