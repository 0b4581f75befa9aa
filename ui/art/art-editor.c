/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/art/art-editor.h"

#include "ui/art/art-trial.h"
#include "ui/art/grid-fields.h"
#include "ui/art/sheet-view.h"
#include "ui/palette/swatches.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum
{
  KEY_AS_FILE,
  KEY_NONE,
  KEY_PICKED,
};

struct _BlArtEditor
{
  GtkGrid parent;
  BlForm *form;
  BlProject *base;
  BlMachine machine;
  BlArt *art;
  BlTransparency picked;
  BlProject *result;
  BlJob *trial;
  gboolean is_stale; /* the running trial has old settings */
  gboolean is_awaited;
  gboolean is_updating;

  GtkDropDown *use;
  BlGridFields grid;
  GtkDropDown *key;
  GtkLabel *key_note;
  BlSheetView *view;
  BlSwatches *swatches;

  GtkGrid *fields;
  GtkStack *pages;
  GtkScrolledWindow *scroller;
  GtkScrolledWindow *palette_scroller;
  GtkLabel *summary;
  GtkMenuButton *warnings;
};

G_DEFINE_FINAL_TYPE (BlArtEditor, bl_art_editor, GTK_TYPE_GRID)

static guint changed_signal;

static void try_again (BlArtEditor *editor);

BlArtOptions
bl_art_editor_get_options (BlArtEditor *editor)
{
  BlSheetGrid grid = bl_grid_fields_get (&editor->grid);
  const BlTransparency keys[] = { { BL_TRANSPARENT_AS_FILE }, { BL_TRANSPARENT_NONE }, editor->picked };

  return (BlArtOptions){ gtk_drop_down_get_selected (editor->use),
                         grid.tile_width,
                         grid.tile_height,
                         grid.margin,
                         grid.spacing,
                         keys[gtk_drop_down_get_selected (editor->key)] };
}

static void
show_palette (BlArtEditor *editor)
{
  if (editor->result == NULL)
    return;

  g_autofree char *summary = bl_art_trial_describe (editor->base, editor->result, editor->machine);

  gtk_label_set_text (editor->summary, summary);
  bl_swatches_show (editor->swatches, &editor->result->palette,
                    editor->base->palette.count > 0 ? &editor->base->palette : NULL, editor->machine);
}

static void
trial_ended (gpointer owner, const BlArtTrial *trial, BlJob *job)
{
  BlArtEditor *editor = owner;
  const GError *error = bl_job_get_error (job);

  if (editor->trial != job)
    return;
  g_clear_object (&editor->trial);
  if (editor->is_stale)
    {
      try_again (editor);
      return;
    }
  if (trial->picture != NULL)
    bl_sheet_view_set_picture (
        editor->view, bl_project_get_tileset (trial->picture, trial->picture->tilesets->len - 1)->sheet,
        &trial->picture->palette);
  bl_shared_set (&editor->result, trial->result);
  show_palette (editor);
  bl_warnings_button_set (editor->warnings, bl_job_get_warnings (job));
  bl_form_set_problem (editor->form, error == NULL ? NULL : error->message);

  gboolean accepts = editor->is_awaited && error == NULL;

  editor->is_awaited = FALSE;
  if (accepts)
    gtk_widget_activate_default (GTK_WIDGET (editor));
}

static void
try_again (BlArtEditor *editor)
{
  editor->is_stale = editor->trial != NULL;
  if (editor->trial != NULL)
    bl_job_cancel (editor->trial);
  else
    editor->trial = bl_art_trial_start (editor->base, editor->art, bl_art_editor_get_options (editor), editor,
                                        trial_ended);
}

static char *
describe_key (BlTransparency key)
{
  if (key.kind == BL_TRANSPARENT_INDEX)
    return g_strdup_printf (_ ("Entry %d, #%06x. Click the picture to pick another."), key.index, key.colour);
  if (key.kind == BL_TRANSPARENT_COLOUR)
    return g_strdup_printf (_ ("#%06x. Click the picture to pick another."), key.colour);
  return g_strdup (_ ("Click a colour in the picture to make it transparent."));
}

static void
settings_changed (BlArtEditor *editor)
{
  if (editor->is_updating)
    return;

  g_autofree char *note = describe_key (bl_art_editor_get_options (editor).key);

  gtk_label_set_text (editor->key_note, note);
  bl_sheet_view_set_grid (editor->view, bl_grid_fields_get (&editor->grid));
  bl_form_set_problem (editor->form, NULL);
  if (editor->art != NULL)
    try_again (editor);
  g_signal_emit (editor, changed_signal, 0);
}

static void
pixel_picked (BlArtEditor *editor, int x, int y)
{
  /* The view may still have the picture before this one. */
  if (x >= editor->art->image->width || y >= editor->art->image->height)
    return;
  editor->picked = bl_art_transparency_at (editor->art, x, y);
  gtk_drop_down_set_selected (editor->key, KEY_PICKED);
  settings_changed (editor);
}

static void
zoom_in (BlArtEditor *editor)
{
  bl_level_view_step_zoom (BL_LEVEL_VIEW (editor->view), 1);
}

static void
zoom_out (BlArtEditor *editor)
{
  bl_level_view_step_zoom (BL_LEVEL_VIEW (editor->view), -1);
}

/* A field that loses the focus can still report a change while the form is taken apart. */
static void
bl_art_editor_unroot (GtkWidget *widget)
{
  BlArtEditor *editor = BL_ART_EDITOR (widget);

  editor->is_updating = TRUE;
  if (editor->trial != NULL)
    bl_job_cancel (editor->trial);
  g_clear_object (&editor->trial);
  GTK_WIDGET_CLASS (bl_art_editor_parent_class)->unroot (widget);
}

static void
bl_art_editor_finalize (GObject *object)
{
  BlArtEditor *editor = BL_ART_EDITOR (object);

  bl_shared_unref (editor->base);
  bl_shared_unref (editor->result);
  bl_art_free (editor->art);
  G_OBJECT_CLASS (bl_art_editor_parent_class)->finalize (object);
}

static void
bl_art_editor_class_init (BlArtEditorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_art_editor_finalize;
  widget_class->unroot = bl_art_editor_unroot;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("art-editor"));
  gtk_widget_class_bind_template_child (widget_class, BlArtEditor, fields);
  gtk_widget_class_bind_template_child (widget_class, BlArtEditor, pages);
  gtk_widget_class_bind_template_child (widget_class, BlArtEditor, scroller);
  gtk_widget_class_bind_template_child (widget_class, BlArtEditor, palette_scroller);
  gtk_widget_class_bind_template_child (widget_class, BlArtEditor, summary);
  gtk_widget_class_bind_template_child (widget_class, BlArtEditor, warnings);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out);
  changed_signal =
      g_signal_new ("changed", BL_TYPE_ART_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bl_art_editor_init (BlArtEditor *editor)
{
  gtk_widget_init_template (GTK_WIDGET (editor));
  editor->view = bl_sheet_view_new ();
  editor->swatches = bl_swatches_new (FALSE);
  gtk_scrolled_window_set_child (editor->scroller, GTK_WIDGET (editor->view));
  gtk_scrolled_window_set_child (editor->palette_scroller, GTK_WIDGET (editor->swatches));
  g_signal_connect_swapped (editor->view, "picked", G_CALLBACK (pixel_picked), editor);
  bl_widget_name_buttons (editor);
}

static void
allow_art_settings (BlArtEditor *editor)
{
  const gpointer controls[] = { editor->use, editor->grid.margin, editor->grid.spacing, editor->key,
                                editor->key_note };

  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_set_sensitive (controls[i], editor->art != NULL);
}

BlArtEditor *
bl_art_editor_new (BlForm *form, const BlProject *base, BlMachine machine)
{
  BlArtEditor *editor =
      bl_fields_add (bl_form_get_fields (form), NULL, g_object_new (BL_TYPE_ART_EDITOR, NULL));

  editor->form = form;
  editor->base = bl_shared_ref (base);
  editor->machine = machine;
  return editor;
}

GtkGrid *
bl_art_editor_get_fields (BlArtEditor *editor)
{
  return editor->fields;
}

void
bl_art_editor_add_settings (BlArtEditor *editor)
{
  const char *const uses[] = { _ ("A whole level"), _ ("A tileset"), _ ("Sprites"), NULL };
  const char *const keys[] = { _ ("As the file says"), _ ("Nothing"), _ ("One colour"), NULL };

  editor->use = bl_fields_add_choice (editor->fields, _ ("_Use as"), uses, BL_ART_AS_TILESET);
  editor->grid = bl_fields_add_grid (editor->fields, G_CALLBACK (settings_changed), editor);
  editor->key = bl_fields_add_choice (editor->fields, _ ("_Transparent"), keys, KEY_AS_FILE);
  editor->key_note = bl_fields_add_note (editor->fields, "");
  gtk_label_set_max_width_chars (editor->key_note, 1);
  g_signal_connect_swapped (editor->use, "notify::selected", G_CALLBACK (settings_changed), editor);
  g_signal_connect_swapped (editor->key, "notify::selected", G_CALLBACK (settings_changed), editor);
  allow_art_settings (editor);
  settings_changed (editor);
}

void
bl_art_editor_set_art (BlArtEditor *editor, const BlArt *art, BlArtOptions options)
{
  g_autofree char *name = g_path_get_basename (art->name);

  bl_art_free (editor->art);
  editor->art = bl_art_copy (art);
  bl_set_string (&editor->art->name, name);
  editor->picked =
      options.key.kind >= BL_TRANSPARENT_INDEX ? options.key : bl_art_transparency_at (art, 0, 0);
  editor->is_updating = TRUE;
  gtk_drop_down_set_selected (editor->use, options.use);
  bl_grid_fields_set (&editor->grid, (BlSheetGrid){ options.tile_width, options.tile_height, options.margin,
                                                    options.spacing });
  gtk_drop_down_set_selected (editor->key, MIN ((int) options.key.kind, KEY_PICKED));
  editor->is_updating = FALSE;
  gtk_stack_set_visible_child_name (editor->pages, "picture");
  allow_art_settings (editor);
  settings_changed (editor);
}

void
bl_art_editor_set_machine (BlArtEditor *editor, BlMachine machine)
{
  editor->machine = machine;
  if (editor->trial == NULL)
    show_palette (editor);
}

const BlProject *
bl_art_editor_finish (BlArtEditor *editor, const BlProject *base)
{
  bl_grid_fields_update (&editor->grid);
  if (editor->art == NULL)
    return base;
  if (base != editor->base)
    {
      bl_shared_set (&editor->base, base);
      try_again (editor);
    }
  editor->is_awaited = editor->trial != NULL;
  return editor->is_awaited ? NULL : editor->result;
}
