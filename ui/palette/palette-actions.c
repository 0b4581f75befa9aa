/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The actions that change, lock, cycle, sort and load the palette's colours. */
#include "core/edit/palette/palette-edits.h"
#include "ui/palette/current-entries.h"
#include "ui/palette/palette-dialogs.h"
#include "ui/shell/actions/action.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

static const BlPalette *
get_palette (BlWindow *window)
{
  return &bl_editor_state_get_project (bl_window_get_state (window))->palette;
}

static BlEntries
get_entries (BlWindow *window)
{
  return bl_current_entries (bl_window_get_state (window));
}

static BlProject *
begin (BlWindow *window, const char *label)
{
  return bl_document_begin (bl_window_get_document (window), label);
}

static void
commit (BlWindow *window)
{
  bl_document_commit (bl_window_get_document (window));
}

static void
give_up (BlWindow *window, const char *heading, const GError *error)
{
  bl_document_cancel (bl_window_get_document (window));
  bl_dialog_tell (window, heading, error->message);
}

static gboolean
has_entry (BlWindow *window)
{
  return get_palette (window)->count > 0;
}

static gboolean
has_room (BlWindow *window)
{
  return get_palette (window)->count < BL_MAX_COLOURS;
}

static gboolean
has_two_entries (BlWindow *window)
{
  return get_palette (window)->count > 1;
}

static gboolean
has_flag (BlWindow *window, BlEntryFlags flag)
{
  return (get_palette (window)->flags[get_entries (window).entry] & flag) != 0;
}

static gboolean
can_change_colour (BlWindow *window)
{
  return has_entry (window) && !has_flag (window, BL_ENTRY_LOCKED);
}

static int
find_cycle (BlWindow *window)
{
  return bl_palette_find_cycle (get_palette (window), get_entries (window).entry);
}

static gboolean
is_cycled (BlWindow *window)
{
  return find_cycle (window) >= 0;
}

static void
colour_chosen (gpointer window, BlColour colour, gpointer unused)
{
  begin (window, _ ("Change Colour"))->palette.colours[get_entries (window).entry] =
      bl_hardware_round_colour (bl_editor_state_get_hardware (bl_window_get_state (window)), colour);
  commit (window);
}

static void
choose_colour (BlWindow *window)
{
  int entry = get_entries (window).entry;
  g_autofree char *title = g_strdup_printf (_ ("Entry %d"), entry);

  bl_dialog_choose_colour (window, title, get_palette (window)->colours[entry], colour_chosen, NULL);
}

static void
add_colour (BlWindow *window)
{
  BlPalette *palette = &begin (window, _ ("Add Colour"))->palette;
  int entry = bl_palette_add_colour (palette, palette->colours[get_entries (window).entry]);

  commit (window);
  bl_choose_entries (bl_window_get_state (window), entry, entry);
}

static void
remove_colours (BlWindow *window)
{
  BlEntries entries = get_entries (window);
  BlProject *project = begin (window, _ ("Remove Colour"));
  g_autoptr (GError) error = NULL;

  for (int entry = entries.last; entry >= entries.first; entry--)
    if (!bl_project_remove_colour (project, entry, &error))
      {
        give_up (window, _ ("The colour cannot be removed"), error);
        return;
      }
  commit (window);
  bl_choose_entries (bl_window_get_state (window), entries.first, entries.first);
}

static void
toggle_flag (BlWindow *window, BlEntryFlags flag, const char *label)
{
  BlEntries entries = get_entries (window);
  guint8 value = has_flag (window, flag) ? 0 : flag;
  BlPalette *palette = &begin (window, label)->palette;

  for (int entry = entries.first; entry <= entries.last; entry++)
    palette->flags[entry] = (palette->flags[entry] & ~flag) | value;
  commit (window);
}

static void
toggle_locked (BlWindow *window)
{
  toggle_flag (window, BL_ENTRY_LOCKED,
               has_flag (window, BL_ENTRY_LOCKED) ? _ ("Unlock Colour") : _ ("Lock Colour"));
}

static void
toggle_reserved (BlWindow *window)
{
  toggle_flag (window, BL_ENTRY_RESERVED,
               has_flag (window, BL_ENTRY_RESERVED) ? _ ("Release Entry") : _ ("Reserve Entry"));
}

static GVariant *
get_locked (BlWindow *window)
{
  return g_variant_new_boolean (has_flag (window, BL_ENTRY_LOCKED));
}

static GVariant *
get_reserved (BlWindow *window)
{
  return g_variant_new_boolean (has_flag (window, BL_ENTRY_RESERVED));
}

static void
remove_cycle (BlWindow *window)
{
  int index = find_cycle (window);

  bl_palette_remove_cycle (&begin (window, _ ("Remove Cycle"))->palette, index);
  commit (window);
}

static void
sort_colours (BlWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (bl_project_sort_colours (begin (window, _ ("Sort Colours")), &error))
    commit (window);
  else
    give_up (window, _ ("The colours cannot be sorted"), error);
}

static void
remove_unused (BlWindow *window)
{
  int count = bl_project_remove_unused_colours (begin (window, _ ("Remove Unused Colours")));

  if (count == 0)
    bl_document_cancel (bl_window_get_document (window));
  else
    commit (window);
  bl_status_line_say (bl_window_get_status_line (window),
                      ngettext ("Removed %d colour", "Removed %d colours", count), count);
}

static void
round_colours (BlWindow *window)
{
  bl_palette_round (&begin (window, _ ("Round Colours"))->palette,
                    bl_editor_state_get_hardware (bl_window_get_state (window)));
  commit (window);
}

const BlAction bl_palette_actions[] = {
  { "choose-colour", .activate = choose_colour, .is_enabled = can_change_colour },
  { "add-colour", .activate = add_colour, .is_enabled = has_room },
  { "remove-colour", .activate = remove_colours, .is_enabled = has_entry },
  { "lock-colour", .activate = toggle_locked, .get_state = get_locked, .is_enabled = has_entry },
  { "reserve-colour", .activate = toggle_reserved, .get_state = get_reserved, .is_enabled = has_entry },
  { "cycle-colours", .activate = bl_window_edit_cycle, .is_enabled = has_two_entries },
  { "remove-cycle", .activate = remove_cycle, .is_enabled = is_cycled },
  { "sort-colours", .activate = sort_colours, .is_enabled = has_two_entries },
  { "remove-unused-colours", .activate = remove_unused, .is_enabled = has_entry },
  { "round-colours", .activate = round_colours, .is_enabled = has_entry },
  { "load-palette", .activate = bl_window_load_palette },
  { "save-palette", .activate = bl_window_save_palette, .is_enabled = has_entry },
  { NULL },
};
