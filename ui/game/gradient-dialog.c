/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog for a level's copper gradients and their stops. */
#include "core/edit/palette/gradient-edits.h"
#include "ui/game/game-dialogs.h"
#include "ui/game/gradient-view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define GUNS 3
#define GUN_BITS 8
#define COLUMN_GAP 18

typedef struct
{
  BlGradientDraft draft;
  BlForm *form;
  GtkWidget *view;
  GtkDropDown *which;
  GtkWidget *add_button;
  GtkWidget *remove_button;
  GtkGrid *settings;
  GtkDropDown *entry;
  GtkCheckButton *follows_level;
  GtkSpinButton *stop;
  GtkSpinButton *line;
  GtkRange *guns[GUNS];
  GtkLabel *fallback;
  gboolean is_showing;
} Dialog;

static const BlHardware *
get_hardware (const Dialog *dialog)
{
  return bl_project_hardware (dialog->draft.project, BL_MACHINE_AMIGA);
}

static void
free_dialog (gpointer data)
{
  Dialog *dialog = data;

  bl_shared_unref (dialog->draft.project);
  bl_shared_unref (dialog->draft.level);
  bl_cache_map_free (dialog->draft.map);
  g_free (dialog);
}

static int
shift_of_gun (int gun)
{
  return (GUNS - 1 - gun) * GUN_BITS;
}

static void
show_gradient (Dialog *dialog, const BlGradient *gradient)
{
  BlGradientStop stop = gradient->stops[dialog->draft.stop];
  g_autofree char *fallback =
      g_strdup_printf (_ ("DOS has no copper, and shows #%06x throughout."), bl_gradient_middle (gradient));

  gtk_drop_down_set_selected (dialog->entry, gradient->entry - BL_GRADIENT_BACKDROP);
  gtk_check_button_set_active (dialog->follows_level, gradient->follows_level);
  gtk_spin_button_set_range (dialog->stop, 1, gradient->stop_count);
  gtk_spin_button_set_value (dialog->stop, dialog->draft.stop + 1);
  gtk_spin_button_set_range (dialog->line, MIN (stop.y, 0),
                             MAX (stop.y, bl_gradient_draft_count_lines (&dialog->draft) - 1));
  gtk_spin_button_set_value (dialog->line, stop.y);
  for (int gun = 0; gun < GUNS; gun++)
    gtk_range_set_value (
        dialog->guns[gun],
        bl_hardware_round_gun (get_hardware (dialog), BL_BLUE (stop.colour >> shift_of_gun (gun))));
  gtk_label_set_text (dialog->fallback, fallback);
}

static void
show (gpointer data)
{
  Dialog *dialog = data;
  const BlLevel *level = dialog->draft.level;
  const BlGradient *gradient = bl_gradient_draft_get (&dialog->draft);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < MAX (level->gradient_count, 1); i++)
    g_ptr_array_add (names, gradient == NULL ? g_strdup (_ ("No gradient"))
                                             : g_strdup_printf (_ ("Gradient %d"), i + 1));
  dialog->is_showing = TRUE;
  bl_drop_down_set_names (dialog->which, names, dialog->draft.index);
  if (gradient != NULL)
    {
      dialog->draft.stop = MIN (dialog->draft.stop, gradient->stop_count - 1);
      show_gradient (dialog, gradient);
    }
  dialog->is_showing = FALSE;
  gtk_widget_set_sensitive (dialog->add_button, level->gradient_count < BL_MAX_GRADIENTS);
  gtk_widget_set_sensitive (dialog->remove_button, gradient != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (dialog->settings), gradient != NULL);
  bl_form_set_problem (dialog->form, bl_level_find_gradient_problem (level));
  gtk_widget_queue_draw (dialog->view);
}

/* `control` is the one that changed. */
static void
take_value (gpointer control, Dialog *dialog)
{
  BlGradientDraft *draft = &dialog->draft;
  BlGradient *gradient = bl_gradient_draft_get (draft);
  int lines = bl_gradient_draft_count_lines (draft);

  if (dialog->is_showing || gradient == NULL)
    return;
  if (control == dialog->which)
    draft->index = (int) gtk_drop_down_get_selected (control);
  else if (control == dialog->entry)
    gradient->entry = (int) gtk_drop_down_get_selected (control) + BL_GRADIENT_BACKDROP;
  else if (control == dialog->stop)
    draft->stop = gtk_spin_button_get_value_as_int (control) - 1;
  else if (control == dialog->line)
    draft->stop = bl_gradient_move_stop (gradient, draft->stop, gtk_spin_button_get_value_as_int (control));
  else if (control == dialog->follows_level)
    {
      gradient->follows_level = gtk_check_button_get_active (control);
      bl_gradient_stretch (gradient, lines, bl_gradient_draft_count_lines (draft));
    }
  else
    {
      gradient->stops[draft->stop].colour = 0;
      for (int gun = 0; gun < GUNS; gun++)
        gradient->stops[draft->stop].colour |=
            bl_hardware_show_gun (get_hardware (dialog), (int) gtk_range_get_value (dialog->guns[gun]))
            << shift_of_gun (gun);
    }
  show (dialog);
}

static void
add_gradient (Dialog *dialog)
{
  BlGradientDraft *draft = &dialog->draft;
  g_autoptr (BlImage) screen = bl_cache_map_compose_entries (draft->map, draft->screen);

  draft->index = draft->level->gradient_count;
  draft->level->gradients[draft->index] = bl_gradient_sky (
      bl_level_suggest_gradient_entry (draft->project, draft->level, screen), draft->screen.height);
  draft->level->gradient_count++;
  draft->stop = 0;
  show (dialog);
}

static void
remove_gradient (Dialog *dialog)
{
  BlLevel *level = dialog->draft.level;

  level->gradients[dialog->draft.index] = level->gradients[--level->gradient_count];
  dialog->draft.index = 0;
  show (dialog);
}

/* Adds a stop halfway between the chosen one and the next. */
static void
add_stop (Dialog *dialog)
{
  BlGradientDraft *draft = &dialog->draft;
  BlGradient *gradient = bl_gradient_draft_get (draft);
  int next = draft->stop + 1 < gradient->stop_count ? gradient->stops[draft->stop + 1].y
                                                    : bl_gradient_draft_count_lines (draft) - 1;
  int added =
      bl_gradient_add_stop (gradient, (gradient->stops[draft->stop].y + next) / 2, get_hardware (dialog));

  draft->stop = added < 0 ? draft->stop : added;
  show (dialog);
}

static void
remove_stop (Dialog *dialog)
{
  bl_gradient_remove_stop (bl_gradient_draft_get (&dialog->draft), dialog->draft.stop);
  show (dialog);
}

static gboolean
accepted (gpointer window, BlForm *form, gpointer data)
{
  const BlLevel *draft = ((Dialog *) data)->draft.level;
  const BlLevel *old = bl_editor_state_get_level (bl_window_get_state (window));

  if (draft->gradient_count == old->gradient_count
      && memcmp (draft->gradients, old->gradients, old->gradient_count * sizeof (BlGradient)) == 0)
    return TRUE;
  bl_document_begin (bl_window_get_document (window), _ ("Change Gradients"));

  BlLevel *level = bl_editor_state_edit_level (bl_window_get_state (window));

  level->gradient_count = draft->gradient_count;
  memcpy (level->gradients, draft->gradients, sizeof level->gradients);
  bl_document_commit (bl_window_get_document (window));
  return TRUE;
}

static gpointer
watch (gpointer control, Dialog *dialog)
{
  return bl_control_watch (control, (BlControlFunc) take_value, dialog);
}

static GtkDropDown *
add_entries (GtkGrid *fields, const BlPalette *palette)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (names, g_strdup (_ ("The backdrop")));
  for (int i = 0; i < palette->count; i++)
    g_ptr_array_add (names, g_strdup_printf (_ ("Entry %d (#%06x)"), i, palette->colours[i]));
  g_ptr_array_add (names, NULL);
  return bl_fields_add_choice (fields, _ ("C_hanges"), (const char *const *) names->pdata, 0);
}

static void
add_settings (Dialog *dialog, GtkGrid *fields)
{
  const char *const guns[GUNS] = { _ ("_Red"), _ ("_Green"), _ ("_Blue") };

  dialog->settings = fields;
  dialog->entry = watch (add_entries (fields, &dialog->draft.project->palette), dialog);
  dialog->follows_level = watch (bl_fields_add_check (fields, _ ("_Scrolls with the level"), FALSE), dialog);
  bl_fields_add_heading (fields, _ ("Stops"));

  GtkBox *row = bl_fields_add (fields, _ ("Stop"), bl_row_new ());

  dialog->stop = watch (g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment",
                                      gtk_adjustment_new (1, 1, 1, 1, 1, 0), "hexpand", TRUE, NULL),
                        dialog);
  bl_widget_describe (dialog->stop, _ ("The chosen stop, from the top"));
  gtk_box_append (row, GTK_WIDGET (dialog->stop));
  bl_row_add_button (row, _ ("_Insert"), G_CALLBACK (add_stop), dialog);
  bl_row_add_icon (row, "user-trash-symbolic", _ ("Remove the stop"), G_CALLBACK (remove_stop), dialog);
  dialog->line = watch (bl_fields_add_number (fields, _ ("_Line"), 0, 1, 0), dialog);
  for (int gun = 0; gun < GUNS; gun++)
    {
      GtkWidget *scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0,
                                                   (1 << get_hardware (dialog)->bits_per_gun) - 1, 1);

      g_object_set (scale, "draw-value", TRUE, "value-pos", GTK_POS_RIGHT, "round-digits", 0, NULL);
      dialog->guns[gun] = watch (bl_fields_add (fields, guns[gun], scale), dialog);
    }
  dialog->fallback = bl_fields_add_note (fields, "");
  gtk_label_set_max_width_chars (dialog->fallback, 1);
}

static BlRect
find_screen (BlWindow *window)
{
  const BlProject *project = bl_document_get_project (bl_window_get_document (window));
  BlRect previewed = bl_preview_get_area (bl_window_get_preview (window));
  BlSettings settings = { 0 };

  if (!bl_settings_resolve (&settings, &project->settings[BL_MACHINE_AMIGA], BL_MACHINE_AMIGA, NULL))
    settings = bl_default_settings (BL_MACHINE_AMIGA);
  return (BlRect){ previewed.x, previewed.y, settings.screen_width, settings.screen_height };
}

/* The map shows the layers that the Amiga draws, whatever their eyes say. */
static BlCacheMap *
map_for_amiga (BlEditorState *state, BlRect screen)
{
  g_autoptr (BlProject) project = bl_shared_copy (bl_editor_state_get_project (state));
  BlLevel *level = bl_project_edit_level (project, bl_editor_state_get_level_index (state));
  BlCacheMap *map = bl_cache_map_new ();

  for (guint i = 0; i < level->layers->len; i++)
    {
      BlLayer *layer = bl_level_edit_layer (level, i);

      layer->visible = !layer->is_marker && bl_layer_is_for (layer, BL_MACHINE_AMIGA);
    }
  bl_cache_map_set_level (map, project, bl_editor_state_get_level_index (state), 0);
  bl_cache_map_set_camera (map, &(BlPoint){ screen.x, screen.y });
  return map;
}

void
bl_gradient_dialog_open (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  Dialog *dialog = g_new0 (Dialog, 1);
  BlRect screen = find_screen (window);

  dialog->draft = (BlGradientDraft){ bl_shared_ref (bl_editor_state_get_project (state)),
                                     bl_shared_copy (bl_editor_state_get_level (state)),
                                     screen,
                                     map_for_amiga (state, screen),
                                     .changed = show,
                                     .owner = dialog };
  dialog->form = bl_form_new (window, _ ("Copper Gradients"), _ ("_OK"));
  dialog->view = bl_gradient_view_new (&dialog->draft);
  dialog->which = watch (g_object_new (GTK_TYPE_DROP_DOWN, "hexpand", TRUE, NULL), dialog);
  bl_widget_describe (dialog->which, _ ("The gradient to edit"));

  GtkGrid *fields = bl_form_get_fields (dialog->form);
  GtkBox *columns = bl_fields_add (fields, NULL, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, COLUMN_GAP));
  GtkGrid *side = bl_fields_new ();
  GtkBox *row = bl_fields_add (side, NULL, bl_row_new ());

  gtk_box_append (columns, dialog->view);
  gtk_box_append (columns, GTK_WIDGET (side));
  gtk_box_append (row, GTK_WIDGET (dialog->which));
  dialog->add_button = bl_row_add_button (row, _ ("_Add"), G_CALLBACK (add_gradient), dialog);
  dialog->remove_button = bl_row_add_button (row, _ ("Re_move"), G_CALLBACK (remove_gradient), dialog);
  add_settings (dialog, bl_fields_add (side, NULL, bl_fields_new ()));
  gtk_label_set_wrap (
      bl_fields_add_note (fields, _ ("Click the picture to choose the colour that changes. Click the bar to "
                                     "add a stop, and drag a stop to move it.")),
      FALSE);
  bl_form_on_accept (dialog->form, accepted, dialog, free_dialog);
  show (dialog);
  gtk_window_set_resizable (GTK_WINDOW (dialog->form), FALSE);
  gtk_window_present (GTK_WINDOW (dialog->form));
}
