/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/bands/current-band.h"

#include <glib/gi18n.h>

/* The editor state has the chosen band's index plus one. */
#define NUMBER_BAND "chosen-band"

/* The project as the last change of a factor left it. */
#define AFTER_FACTOR_KEY "bl-after-band-factor"

BlCurrentBand
bl_current_band (BlEditorState *state)
{
  const BlLayer *layer = bl_editor_state_get_layer (state);
  BlCurrentBand current = { bl_editor_state_get_level (state), .index = -1 };
  int index = bl_editor_state_get_number (state, NUMBER_BAND) - 1;

  if (layer == NULL || layer->kind != BL_LAYER_TILES)
    return current;
  current.playfield_index = layer->playfield;
  current.playfield = bl_level_get_playfield (current.level, layer->playfield);
  if (index >= 0 && index < current.playfield->bands.count)
    {
      current.index = index;
      current.band = &current.playfield->bands.bands[index];
    }
  return current;
}

void
bl_choose_band (BlEditorState *state, int index)
{
  g_object_set_data (G_OBJECT (state), AFTER_FACTOR_KEY, NULL);
  bl_editor_state_set_number (state, NUMBER_BAND, index + 1);
}

int
bl_snap_line_to_cells (BlEditorState *state, int y)
{
  BlRect first = bl_editor_state_get_first_cell (state);

  return first.y + bl_floor_div (y - first.y + first.height / 2, first.height) * first.height;
}

BlLevel *
bl_begin_band_edit (BlEditorState *state, const char *label)
{
  bl_document_begin (bl_editor_state_get_document (state), label);
  return bl_editor_state_edit_level (state);
}

void
bl_end_band_edit (BlEditorState *state, const BlScrollBands *before)
{
  bl_document_end (bl_editor_state_get_document (state),
                   !bl_scroll_bands_equal (before, &bl_current_band (state).playfield->bands));
}

void
bl_set_band_factor (BlEditorState *state, gboolean is_last, double factor)
{
  BlDocument *document = bl_editor_state_get_document (state);
  BlCurrentBand current = bl_current_band (state);

  if (current.band == NULL || factor == (is_last ? current.band->last_factor : current.band->factor))
    return;

  BlScrollBand band = *current.band;

  if (bl_document_get_project (document) == g_object_get_data (G_OBJECT (state), AFTER_FACTOR_KEY))
    bl_document_amend (document);
  else
    bl_document_begin (document, _ ("Change Band’s Factor"));
  bl_level_set_band_factors (bl_editor_state_edit_level (state), current.playfield_index, current.index,
                             is_last ? band.factor : factor,
                             is_last || band.factor == band.last_factor ? factor : band.last_factor);
  bl_document_commit (document);
  g_object_set_data_full (G_OBJECT (state), AFTER_FACTOR_KEY,
                          bl_shared_ref (bl_document_get_project (document)),
                          (GDestroyNotify) bl_shared_unref);
}

void
bl_remove_current_band (BlEditorState *state)
{
  BlCurrentBand current = bl_current_band (state);
  int count = current.playfield->bands.count;

  bl_level_remove_band (bl_begin_band_edit (state, _ ("Remove Band")), current.playfield_index,
                        current.index);
  bl_document_commit (bl_editor_state_get_document (state));
  bl_choose_band (state, MIN (current.index, count - 2));
}

void
bl_window_tell_of_cut_bands (BlWindow *window, int lines_before)
{
  int lost =
      lines_before - bl_level_count_band_lines (bl_editor_state_get_level (bl_window_get_state (window)));

  if (lost > 0)
    bl_status_line_say (bl_window_get_status_line (window),
                        ngettext ("That took %d line from the scroll bands. Undo brings it back",
                                  "That took %d lines from the scroll bands. Undo brings them back", lost),
                        lost);
}
