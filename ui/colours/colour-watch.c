/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/colours/colour-watch.h"

#include "core/bake/colours/colour-places.h"
#include "core/edit/palette/colour-locks.h"
#include "core/model/level/parallax.h"
#include "ui/canvas/canvas.h"

#include <glib/gi18n.h>

#define KEY "bl-colour-watch"

/* The editor state has this, so that the actions follow it: the marked row's index plus one. */
#define NUMBER_MARKED "marked-colour-row"

#define DARKEST_UNMARKED 0x18

struct _BlColourWatch
{
  GObject parent;
  BlWindow *window;
  BlEditorState *state;
  BlColourReport *report;
  int marked_row;
  guint next_place;

  /* What the canvas's colours were made from, while it has any. */
  gboolean is_recoloured;
  gboolean shows_machine;
  BlPalette palette;
  BlColour backdrop;
  BlActorColours actors; /* its ids are the report's */
  guint recolourings;
};

G_DEFINE_FINAL_TYPE (BlColourWatch, bl_colour_watch, G_TYPE_OBJECT)

const BlColourReport *
bl_colour_watch_get_report (BlColourWatch *watch)
{
  return watch->report;
}

const BlColourMerge *
bl_colour_watch_get_marked (BlColourWatch *watch)
{
  return watch->marked_row < 0 ? NULL
                               : &g_array_index (watch->report->rows, BlColourMerge, watch->marked_row);
}

static BlColour
to_dark_grey (BlColour colour)
{
  int grey = DARKEST_UNMARKED + (3 * BL_RED (colour) + 6 * BL_GREEN (colour) + BL_BLUE (colour)) / 20;

  return BL_COLOUR (grey, grey, grey);
}

/* A colour that the last bake did not see, or that was edited since, is only rounded. */
static BlColour
recolour (BlColourWatch *watch, int bank, int colour)
{
  const BlColourReport *report = watch->report;
  const BlColourMerge *marked = bl_colour_watch_get_marked (watch);
  BlColour painted = colour == BL_BACKDROP ? watch->backdrop : watch->palette.colours[colour];

  if (marked != NULL)
    return marked->bank == bank && marked->colour == colour ? BL_MARK_COLOUR : to_dark_grey (painted);
  if (report != NULL && bank >= 0
      && painted == (colour == BL_BACKDROP ? report->backdrop : report->palette.colours[colour]))
    return report->banks[bank].shown[colour];
  return bl_hardware_round_colour (bl_editor_state_get_hardware (watch->state), painted);
}

static void
recolour_all (BlColourWatch *watch, int bank, BlColour *colours)
{
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    colours[i] = recolour (watch, bank, i);
}

static void
recolour_canvas (BlColourWatch *watch)
{
  const BlColourReport *report = watch->report;
  gboolean was_recoloured = watch->is_recoloured;
  g_autoptr (BlShownColours) colours = NULL;

  watch->shows_machine = bl_editor_state_get_option (watch->state, BL_OPTION_MACHINE_COLOURS);
  watch->is_recoloured = watch->shows_machine || watch->marked_row >= 0;
  if (watch->is_recoloured)
    {
      watch->palette = bl_editor_state_get_project (watch->state)->palette;
      watch->backdrop = bl_editor_state_get_level (watch->state)->backdrop;
      colours = bl_shown_colours_new (&watch->palette, recolour (watch, 0, BL_BACKDROP));
      for (int i = 0; i < BL_SHOWN_PLAYFIELDS; i++)
        recolour_all (watch, report == NULL ? -1 : report->playfield_banks[i], colours->playfields[i]);
      watch->actors =
          (BlActorColours){ watch->palette, watch->palette, report == NULL ? NULL : report->sprite_ids };
      recolour_all (watch, report == NULL ? -1 : report->actor_bank, watch->actors.bobs.colours);
      recolour_all (watch, -1, watch->actors.sprites.colours);
    }
  if (!watch->is_recoloured && !was_recoloured)
    return;
  watch->recolourings++;
  bl_level_view_set_colours (bl_window_get_canvas (watch->window), colours);
}

const BlActorColours *
bl_canvas_actor_colours (BlEditorState *state)
{
  const BlColourWatch *watch = g_object_get_data (G_OBJECT (state), KEY);

  return watch != NULL && watch->is_recoloured ? &watch->actors : NULL;
}

guint
bl_canvas_count_recolourings (BlEditorState *state)
{
  const BlColourWatch *watch = g_object_get_data (G_OBJECT (state), KEY);

  return watch == NULL ? 0 : watch->recolourings;
}

static void
announce (BlColourWatch *watch)
{
  recolour_canvas (watch);
  bl_editor_state_set_number (watch->state, NUMBER_MARKED, watch->marked_row + 1);
  g_signal_emit_by_name (watch, "changed");
}

void
bl_colour_watch_mark (BlColourWatch *watch, int row)
{
  if (row == watch->marked_row)
    return;
  watch->marked_row = row;
  watch->next_place = 0;
  announce (watch);
}

/* Takes the report. The mark stays on its colour while that has a row. */
static void
set_report (BlColourWatch *watch, BlColourReport *report)
{
  const BlColourMerge *marked = bl_colour_watch_get_marked (watch);

  watch->marked_row = marked == NULL || report == NULL
                          ? -1
                          : bl_colour_report_find_row (report, marked->bank, marked->colour);
  g_clear_pointer (&watch->report, bl_colour_report_free);
  watch->report = report;
  announce (watch);
}

static void
baked (BlColourWatch *watch, BlPreview *preview)
{
  const BlBake *bake = bl_preview_get_bake (preview);

  if (watch->window == NULL)
    return;
  set_report (watch, bake == NULL ? NULL : bl_colour_report_new (bake));
}

static gboolean
is_canvas_stale (const BlColourWatch *watch)
{
  return watch->shows_machine != bl_editor_state_get_option (watch->state, BL_OPTION_MACHINE_COLOURS)
         || (watch->is_recoloured
             && (watch->backdrop != bl_editor_state_get_level (watch->state)->backdrop
                 || memcmp (watch->palette.colours,
                            bl_editor_state_get_project (watch->state)->palette.colours,
                            sizeof watch->palette.colours)
                        != 0));
}

static void
state_changed (BlColourWatch *watch, BlChange what)
{
  if (watch->window == NULL || what == BL_CHANGED_POINTER)
    return;
  if (what & (BL_CHANGED_LEVEL | BL_CHANGED_MACHINE))
    set_report (watch, NULL);
  else if (watch->marked_row >= 0
           && watch->shows_machine != bl_editor_state_get_option (watch->state, BL_OPTION_MACHINE_COLOURS))
    bl_colour_watch_mark (watch, -1);
  else if (is_canvas_stale (watch))
    recolour_canvas (watch);
}

/* The preview's camera must go further, or less far, for a playfield with parallax. */
static void
go_to (BlColourWatch *watch, const BlColourPlace *place)
{
  BlPreview *preview = bl_window_get_preview (watch->window);
  const BlLevel *level = bl_editor_state_get_level (watch->state);
  int index = place->layer == NULL ? -1 : bl_level_find_layer (level, place->layer->id);
  const BlLayer *layer = index < 0 ? NULL : bl_level_get_layer (level, index);
  BlRect screen = bl_preview_get_area (preview);
  BlPoint middle = { place->pixels.x + place->pixels.width / 2, place->pixels.y + place->pixels.height / 2 };
  BlPoint camera = { middle.x - screen.width / 2, middle.y - screen.height / 2 };

  if (layer != NULL && layer->kind == BL_LAYER_TILES)
    camera = bl_playfield_unscale (bl_level_get_playfield (level, layer->playfield), camera);
  if (layer != NULL)
    bl_editor_state_set_layer_id (watch->state, layer->id);
  bl_preview_centre_on (preview, (BlPoint){ camera.x + screen.width / 2, camera.y + screen.height / 2 });
  bl_canvas_centre_on_layer (BL_CANVAS (bl_window_get_canvas (watch->window)), middle);
}

void
bl_colour_watch_go_to_next_place (BlColourWatch *watch)
{
  const BlBake *bake = bl_preview_get_bake (bl_window_get_preview (watch->window));
  const BlColourMerge *marked = bl_colour_watch_get_marked (watch);
  BlStatusLine *status = bl_window_get_status_line (watch->window);

  if (marked == NULL)
    return;
  if (bake == NULL)
    {
      bl_status_line_say (status, _ ("The game has left this level. Restart it to find the colour"));
      return;
    }

  g_autoptr (GArray) places =
      bl_colour_plan_find_places (bl_bake_get_colour_plan (bake), marked->bank, marked->colour);

  if (places->len == 0)
    {
      bl_status_line_say (status, _ ("This colour appears only during play"));
      return;
    }

  guint index = watch->next_place++ % places->len;
  const BlColourPlace *place = &g_array_index (places, BlColourPlace, index);

  bl_status_line_say (status, _ ("Place %u of %u: “%s”, cell %d, %d"), index + 1, places->len,
                      place->layer == NULL ? _ ("Backdrop") : place->layer->name, place->cell.x,
                      place->cell.y);
  go_to (watch, place);
}

gboolean
bl_colour_watch_is_protected (BlColourWatch *watch, int colour)
{
  const BlPalette *palette = &bl_editor_state_get_project (watch->state)->palette;

  return colour == BL_BACKDROP
             ? bl_palette_locks_colour (palette, bl_editor_state_get_level (watch->state)->backdrop)
             : (palette->flags[colour] & BL_ENTRY_LOCKED) != 0;
}

void
bl_colour_watch_toggle_protection (BlColourWatch *watch, int colour)
{
  BlDocument *document = bl_window_get_document (watch->window);
  BlPalette palette = bl_document_get_project (document)->palette;
  BlColour backdrop = bl_editor_state_get_level (watch->state)->backdrop;
  gboolean is_protected = bl_colour_watch_is_protected (watch, colour);

  bl_colour_watch_mark (watch, -1);
  if (colour < palette.count)
    palette.flags[colour] ^= BL_ENTRY_LOCKED;
  else if (colour != BL_BACKDROP)
    return;
  else if (is_protected)
    bl_palette_unlock_colour (&palette, backdrop);
  else if (!bl_palette_lock_colour (&palette, backdrop))
    {
      bl_status_line_say (bl_window_get_status_line (watch->window),
                          _ ("The palette has no entry free for the backdrop. Remove a colour first"));
      return;
    }
  bl_document_begin (document, is_protected ? _ ("Unlock Colour") : _ ("Protect Colour"))->palette = palette;
  bl_document_commit (document);
}

static void
bl_colour_watch_finalize (GObject *object)
{
  BlColourWatch *watch = BL_COLOUR_WATCH (object);

  g_clear_pointer (&watch->report, bl_colour_report_free);
  G_OBJECT_CLASS (bl_colour_watch_parent_class)->finalize (object);
}

static void
bl_colour_watch_class_init (BlColourWatchClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_colour_watch_finalize;
  g_signal_new ("changed", BL_TYPE_COLOUR_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bl_colour_watch_init (BlColourWatch *watch)
{
  watch->marked_row = -1;
}

/* The state, and so the watch, can outlive the window. */
static void
forget_window (BlColourWatch *watch)
{
  watch->window = NULL;
  watch->marked_row = -1;
}

BlColourWatch *
bl_colour_watch_get (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  BlColourWatch *watch = g_object_get_data (G_OBJECT (state), KEY);

  if (watch != NULL)
    return watch;
  watch = g_object_new (BL_TYPE_COLOUR_WATCH, NULL);
  watch->window = window;
  watch->state = state;
  g_object_set_data_full (G_OBJECT (state), KEY, watch, g_object_unref);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (forget_window), watch, G_CONNECT_SWAPPED);
  g_signal_connect_object (bl_window_get_preview (window), "baked", G_CALLBACK (baked), watch,
                           G_CONNECT_SWAPPED);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), watch);
  return watch;
}
