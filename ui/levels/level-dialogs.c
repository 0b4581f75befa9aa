/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/levels/level-dialogs.h"

#include "core/base/size-limits.h"
#include "core/edit/layers/level-edits.h"
#include "core/edit/sound/sound-edits.h"
#include "ui/bands/current-band.h"
#include "ui/sounds/music-choice.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define ANCHORS_A_SIDE 3
#define ANCHOR_COUNT (ANCHORS_A_SIDE * ANCHORS_A_SIDE)
#define SWATCH_HEIGHT 18

/* Each of the three dialogs uses only some of these fields. */
typedef struct
{
  BlForm *form;
  BlEditorState *state;
  GtkEditable *name;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkLabel *extent;
  GtkToggleButton *anchors[ANCHOR_COUNT];
  GtkWidget *swatch;
  BlColour backdrop;
  GtkDropDown *music;
  GtkDropDown *model; /* the level whose layers a new one gets, after an entry for none */
} Fields;

static Fields *
open_form (BlWindow *window, const char *title, const char *accept, BlFormFunc accepted)
{
  Fields *fields = g_new0 (Fields, 1);

  fields->form = bl_form_new (window, title, accept);
  fields->state = bl_window_get_state (window);
  bl_form_on_accept (fields->form, accepted, fields, g_free);
  return fields;
}

static gboolean
end_command (const Fields *fields, const GError *error)
{
  BlDocument *document = bl_editor_state_get_document (fields->state);

  if (error == NULL)
    bl_document_commit (document);
  else
    {
      bl_document_cancel (document);
      bl_form_set_problem (fields->form, error->message);
    }
  return error == NULL;
}

static void
forget_problem (Fields *fields)
{
  bl_form_set_problem (fields->form, NULL);
}

static void
add_name (Fields *fields, const char *name)
{
  fields->name = bl_fields_add_entry (bl_form_get_fields (fields->form), _ ("_Name"), name);
  g_signal_connect_swapped (fields->name, "changed", G_CALLBACK (forget_problem), fields);
}

/* Reads the number as typed. Having the field take it in would upset the typing. */
static int
peek_side (GtkSpinButton *field)
{
  gint64 typed = g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (field)), NULL, 10);

  return (int) CLAMP (typed, 1, BL_MAX_LEVEL_SIDE);
}

static void
size_changed (Fields *fields)
{
  guint model = fields->model == NULL ? 0 : gtk_drop_down_get_selected (fields->model);
  const BlLevel *level = model == 0
                             ? bl_editor_state_get_level (fields->state)
                             : bl_project_get_level (bl_editor_state_get_project (fields->state), model - 1);
  g_autofree char *text = g_strdup_printf (_ ("%d×%d pixels"), peek_side (fields->width) * level->cell_width,
                                           peek_side (fields->height) * level->cell_height);

  gtk_label_set_label (fields->extent, text);
  forget_problem (fields);
}

static void
add_size (Fields *fields)
{
  const BlLevel *level = bl_editor_state_get_level (fields->state);
  GtkGrid *grid = bl_form_get_fields (fields->form);

  fields->width = bl_fields_add_number (grid, _ ("_Width in cells"), 1, BL_MAX_LEVEL_SIDE, level->width);
  fields->height = bl_fields_add_number (grid, _ ("_Height in cells"), 1, BL_MAX_LEVEL_SIDE, level->height);
  fields->extent = bl_fields_add_note (grid, "");
  gtk_label_set_xalign (fields->extent, 1);
  g_signal_connect_swapped (fields->width, "changed", G_CALLBACK (size_changed), fields);
  g_signal_connect_swapped (fields->height, "changed", G_CALLBACK (size_changed), fields);
  size_changed (fields);
}

static gboolean
add_level (gpointer window, BlForm *form, gpointer data)
{
  const Fields *fields = data;
  guint index = bl_editor_state_get_level_index (fields->state);
  guint model = gtk_drop_down_get_selected (fields->model);
  const char *name = gtk_editable_get_text (fields->name);
  int width = bl_field_get_number (fields->width);
  int height = bl_field_get_number (fields->height);
  BlProject *project = bl_document_begin (bl_window_get_document (window), _ ("Add Level"));
  g_autoptr (GError) error = NULL;

  if (model == 0)
    bl_project_add_level (project, index, name, width, height, &error);
  else
    bl_project_add_level_like (project, index, model - 1, name, width, height, &error);
  if (!end_command (fields, error))
    return FALSE;
  bl_editor_state_set_level_index (fields->state, index + 1);
  return TRUE;
}

static void
add_model (Fields *fields)
{
  const BlProject *project = bl_editor_state_get_project (fields->state);
  g_autofree const char **names = g_new0 (const char *, project->levels->len + 2);

  names[0] = _ ("None: one tile layer");
  for (guint i = 0; i < project->levels->len; i++)
    names[i + 1] = bl_project_get_level (project, i)->name;
  fields->model = bl_fields_add_choice (bl_form_get_fields (fields->form), _ ("_Layers of"), names,
                                        bl_editor_state_get_level_index (fields->state) + 1);
  g_signal_connect_swapped (fields->model, "notify::selected", G_CALLBACK (size_changed), fields);
}

void
bl_new_level_dialog (BlWindow *window)
{
  Fields *fields = open_form (window, _ ("New Level"), _ ("_Add"), add_level);
  g_autofree char *name = bl_project_suggest_level_name (bl_editor_state_get_project (fields->state));

  add_name (fields, name);
  add_model (fields);
  add_size (fields);
  gtk_window_present (GTK_WINDOW (fields->form));
}

static gboolean
change_level (gpointer window, BlForm *form, gpointer data)
{
  const Fields *fields = data;
  const BlLevel *old = bl_editor_state_get_level (fields->state);
  const char *name = gtk_editable_get_text (fields->name);
  const char *music = bl_music_choice_get (fields->music);
  gboolean has_same_music = g_strcmp0 (music, bl_level_get_music_choice (old)) == 0;
  g_autoptr (GError) error = NULL;

  if (g_str_equal (name, old->name) && has_same_music && fields->backdrop == old->backdrop)
    return TRUE;
  bl_project_rename_level (bl_document_begin (bl_window_get_document (window), _ ("Change Level")),
                           bl_editor_state_get_level_index (fields->state), name, &error);
  bl_editor_state_edit_level (fields->state)->backdrop = fields->backdrop;
  if (!has_same_music)
    bl_level_set_music (bl_editor_state_edit_level (fields->state), music);
  return end_command (fields, error);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
  BlColour colour = ((const Fields *) data)->backdrop;

  bl_cairo_set_colour (cairo, colour, 1);
  cairo_paint (cairo);
}

static void
take_backdrop (gpointer form, BlColour colour, gpointer data)
{
  Fields *fields = data;

  fields->backdrop = colour;
  gtk_widget_queue_draw (fields->swatch);
}

static void
choose_backdrop (Fields *fields)
{
  bl_dialog_choose_colour (fields->form, _ ("Backdrop"), fields->backdrop, take_backdrop, fields);
}

void
bl_level_dialog (BlWindow *window)
{
  Fields *fields = open_form (window, _ ("Level Properties"), _ ("_Apply"), change_level);
  const BlLevel *level = bl_editor_state_get_level (fields->state);
  GtkGrid *grid = bl_form_get_fields (fields->form);

  add_name (fields, level->name);
  fields->music = bl_fields_add (grid, _ ("_Music"),
                                 bl_music_choice_new (bl_editor_state_get_project (fields->state),
                                                      bl_level_get_music_choice (level), TRUE));
  fields->backdrop = level->backdrop;
  fields->swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", SWATCH_HEIGHT, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (fields->swatch), draw_swatch, fields, NULL);
  g_signal_connect_swapped (
      bl_fields_add (grid, _ ("_Backdrop"), g_object_new (GTK_TYPE_BUTTON, "child", fields->swatch, NULL)),
      "clicked", G_CALLBACK (choose_backdrop), fields);
  bl_fields_add_note (grid, _ ("The backdrop shows where nothing is painted."));
  gtk_window_present (GTK_WINDOW (fields->form));
}

static gboolean
resize_level (gpointer window, BlForm *form, gpointer data)
{
  const Fields *fields = data;
  const BlLevel *old = bl_editor_state_get_level (fields->state);
  int width = bl_field_get_number (fields->width);
  int height = bl_field_get_number (fields->height);
  int band_lines = bl_level_count_band_lines (old);
  int anchor = 0;
  g_autoptr (GError) error = NULL;

  if (width == old->width && height == old->height)
    return TRUE;
  while (anchor < ANCHOR_COUNT - 1 && !gtk_toggle_button_get_active (fields->anchors[anchor]))
    anchor++;
  bl_project_resize_level (bl_document_begin (bl_window_get_document (window), _ ("Resize Level")),
                           bl_editor_state_get_level_index (fields->state), width, height,
                           anchor % ANCHORS_A_SIDE, anchor / ANCHORS_A_SIDE, &error);

  gboolean is_done = end_command (fields, error);

  bl_window_tell_of_cut_bands (window, band_lines);
  return is_done;
}

static GtkWidget *
make_anchors (Fields *fields)
{
  static const char *const arrows[ANCHOR_COUNT] = { "↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘" };
  const char *const names[ANCHOR_COUNT] = {
    _ ("Top Left"), _ ("Top"),         _ ("Top Right"), _ ("Left"),         _ ("Middle"),
    _ ("Right"),    _ ("Bottom Left"), _ ("Bottom"),    _ ("Bottom Right"),
  };
  GtkWidget *table = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "column-homogeneous",
                                   TRUE, "halign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (table, "anchors");
  for (int i = 0; i < ANCHOR_COUNT; i++)
    {
      fields->anchors[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", arrows[i], "group",
                                         i == 0 ? NULL : fields->anchors[0], "active", i == 0, NULL);
      bl_widget_describe (fields->anchors[i], names[i]);
      gtk_grid_attach (GTK_GRID (table), GTK_WIDGET (fields->anchors[i]), i % ANCHORS_A_SIDE,
                       i / ANCHORS_A_SIDE, 1, 1);
    }
  return table;
}

void
bl_resize_dialog (BlWindow *window)
{
  Fields *fields = open_form (window, _ ("Resize the Level"), _ ("_Resize"), resize_level);
  GtkGrid *grid = bl_form_get_fields (fields->form);

  add_size (fields);
  bl_fields_add (grid, _ ("Anchor"), make_anchors (fields));
  bl_fields_add_note (grid, _ ("What is painted stays at the anchor. Cells that fall outside are lost."));
  gtk_window_present (GTK_WINDOW (fields->form));
}
