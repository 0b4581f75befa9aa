/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/art/art-importer.h"

#include "ui/art/art-dry-run.h"
#include "ui/art/grid-fields.h"
#include "ui/art/sheet-view.h"
#include "ui/palette/swatches.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum
{
  CHOICE_AS_FILE,
  CHOICE_NONE,
  CHOICE_PICKED,
};

struct _BlArtImporter
{
  GtkGrid parent;
  BlForm *form;
  BlProject *base;
  const BlHardware *hardware;
  BlArt *art;
  BlTransparency picked;
  BlProject *result;
  BlJob *dry_run;
  gboolean is_stale; /* the dry run under way has old settings */
  gboolean is_awaited;
  gboolean is_updating;

  GtkDropDown *use;
  BlGridFields grid;
  GtkDropDown *transparency;
  GtkLabel *transparency_note;
  GtkCheckButton *matches_palette; /* NULL if there is no palette yet */
  BlSheetView *view;
  BlSwatches *swatches;

  GtkGrid *fields;
  GtkStack *pages;
  GtkScrolledWindow *scroller;
  GtkScrolledWindow *palette_scroller;
  GtkLabel *summary;
  GtkMenuButton *warnings;
};

G_DEFINE_FINAL_TYPE (BlArtImporter, bl_art_importer, GTK_TYPE_GRID)

static guint changed_signal;

static void try_again (BlArtImporter *importer);

BlArtOptions
bl_art_importer_get_options (BlArtImporter *importer)
{
  BlSheetGrid grid = bl_grid_fields_get (&importer->grid);
  const BlTransparency choices[] = { { BL_TRANSPARENT_AS_FILE }, { BL_TRANSPARENT_NONE }, importer->picked };

  return (BlArtOptions){ gtk_drop_down_get_selected (importer->use),
                         grid.tile_width,
                         grid.tile_height,
                         grid.margin,
                         grid.spacing,
                         choices[gtk_drop_down_get_selected (importer->transparency)],
                         importer->matches_palette != NULL
                             && gtk_check_button_get_active (importer->matches_palette) };
}

static void
show_palette (BlArtImporter *importer)
{
  if (importer->result == NULL)
    return;

  g_autofree char *summary = bl_art_dry_run_describe (importer->base, importer->result, importer->hardware);

  gtk_label_set_text (importer->summary, summary);
  bl_swatches_show (importer->swatches, &importer->result->palette,
                    importer->base->palette.count > 0 ? &importer->base->palette : NULL, importer->hardware);
}

static void
dry_run_ended (gpointer owner, const BlArtDryRun *dry_run, BlJob *job)
{
  BlArtImporter *importer = owner;
  const GError *error = bl_job_get_error (job);

  if (importer->dry_run != job)
    return;
  g_clear_object (&importer->dry_run);
  if (importer->is_stale)
    {
      try_again (importer);
      return;
    }
  if (dry_run->picture != NULL)
    bl_sheet_view_set_picture (
        importer->view, bl_project_get_tileset (dry_run->picture, dry_run->picture->tilesets->len - 1)->sheet,
        &dry_run->picture->palette);
  bl_shared_set (&importer->result, dry_run->result);
  show_palette (importer);
  bl_warnings_button_set (importer->warnings, bl_job_get_warnings (job));
  bl_form_set_problem (importer->form, error == NULL ? NULL : error->message);

  gboolean accepts = importer->is_awaited && error == NULL;

  importer->is_awaited = FALSE;
  if (accepts)
    gtk_widget_activate_default (GTK_WIDGET (importer));
}

static void
try_again (BlArtImporter *importer)
{
  importer->is_stale = importer->dry_run != NULL;
  if (importer->dry_run != NULL)
    bl_job_cancel (importer->dry_run);
  else
    importer->dry_run = bl_art_dry_run_start (
        importer->base, importer->art, bl_art_importer_get_options (importer), importer, dry_run_ended);
}

static char *
describe_transparency (BlTransparency transparency)
{
  if (transparency.kind == BL_TRANSPARENT_INDEX)
    return g_strdup_printf (_ ("Entry %d, #%06x. Click the picture to pick another."), transparency.index,
                            transparency.colour);
  if (transparency.kind == BL_TRANSPARENT_COLOUR)
    return g_strdup_printf (_ ("#%06x. Click the picture to pick another."), transparency.colour);
  return g_strdup (_ ("Click a colour in the picture to make it transparent."));
}

static void
settings_changed (BlArtImporter *importer)
{
  if (importer->is_updating)
    return;

  g_autofree char *note = describe_transparency (bl_art_importer_get_options (importer).transparency);

  gtk_label_set_text (importer->transparency_note, note);
  bl_sheet_view_set_grid (importer->view, bl_grid_fields_get (&importer->grid));
  bl_form_set_problem (importer->form, NULL);
  if (importer->art != NULL)
    try_again (importer);
  g_signal_emit (importer, changed_signal, 0);
}

static void
pixel_picked (BlArtImporter *importer, int x, int y)
{
  /* The view may still have the picture before this one. */
  if (x >= importer->art->image->width || y >= importer->art->image->height)
    return;
  importer->picked = bl_art_transparency_at (importer->art, x, y);
  gtk_drop_down_set_selected (importer->transparency, CHOICE_PICKED);
  settings_changed (importer);
}

static void
zoom_in (BlArtImporter *importer)
{
  bl_level_view_step_zoom (BL_LEVEL_VIEW (importer->view), 1);
}

static void
zoom_out (BlArtImporter *importer)
{
  bl_level_view_step_zoom (BL_LEVEL_VIEW (importer->view), -1);
}

/* A field that loses the focus can still report a change while the form is taken apart. */
static void
bl_art_importer_unroot (GtkWidget *widget)
{
  BlArtImporter *importer = BL_ART_IMPORTER (widget);

  importer->is_updating = TRUE;
  if (importer->dry_run != NULL)
    bl_job_cancel (importer->dry_run);
  g_clear_object (&importer->dry_run);
  GTK_WIDGET_CLASS (bl_art_importer_parent_class)->unroot (widget);
}

static void
bl_art_importer_finalize (GObject *object)
{
  BlArtImporter *importer = BL_ART_IMPORTER (object);

  bl_shared_unref (importer->base);
  bl_shared_unref (importer->result);
  bl_art_free (importer->art);
  G_OBJECT_CLASS (bl_art_importer_parent_class)->finalize (object);
}

static void
bl_art_importer_class_init (BlArtImporterClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_art_importer_finalize;
  widget_class->unroot = bl_art_importer_unroot;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("art-importer"));
  gtk_widget_class_bind_template_child (widget_class, BlArtImporter, fields);
  gtk_widget_class_bind_template_child (widget_class, BlArtImporter, pages);
  gtk_widget_class_bind_template_child (widget_class, BlArtImporter, scroller);
  gtk_widget_class_bind_template_child (widget_class, BlArtImporter, palette_scroller);
  gtk_widget_class_bind_template_child (widget_class, BlArtImporter, summary);
  gtk_widget_class_bind_template_child (widget_class, BlArtImporter, warnings);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out);
  changed_signal =
      g_signal_new ("changed", BL_TYPE_ART_IMPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bl_art_importer_init (BlArtImporter *importer)
{
  gtk_widget_init_template (GTK_WIDGET (importer));
  importer->view = bl_sheet_view_new ();
  importer->swatches = bl_swatches_new (FALSE);
  gtk_scrolled_window_set_child (importer->scroller, GTK_WIDGET (importer->view));
  gtk_scrolled_window_set_child (importer->palette_scroller, GTK_WIDGET (importer->swatches));
  g_signal_connect_swapped (importer->view, "picked", G_CALLBACK (pixel_picked), importer);
  bl_widget_name_buttons (importer);
}

static void
allow_art_settings (BlArtImporter *importer)
{
  const gpointer controls[] = { importer->use, importer->grid.margin, importer->grid.spacing,
                                importer->transparency, importer->transparency_note };

  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_set_sensitive (controls[i], importer->art != NULL);
}

BlArtImporter *
bl_art_importer_new (BlForm *form, const BlProject *base, const BlHardware *hardware)
{
  BlArtImporter *importer =
      bl_fields_add (bl_form_get_fields (form), NULL, g_object_new (BL_TYPE_ART_IMPORTER, NULL));

  importer->form = form;
  importer->base = bl_shared_ref (base);
  importer->hardware = hardware;
  return importer;
}

GtkGrid *
bl_art_importer_get_fields (BlArtImporter *importer)
{
  return importer->fields;
}

void
bl_art_importer_add_settings (BlArtImporter *importer)
{
  const char *const uses[] = { _ ("A whole level"), _ ("A tileset"), _ ("Sprites"), NULL };
  const char *const choices[] = { _ ("As the file says"), _ ("Nothing"), _ ("One colour"), NULL };

  importer->use = bl_fields_add_choice (importer->fields, _ ("_Use as"), uses, BL_ART_AS_TILESET);
  importer->grid = bl_fields_add_grid (importer->fields, G_CALLBACK (settings_changed), importer);
  importer->transparency =
      bl_fields_add_choice (importer->fields, _ ("_Transparent"), choices, CHOICE_AS_FILE);
  importer->transparency_note = bl_fields_add_note (importer->fields, "");
  gtk_label_set_max_width_chars (importer->transparency_note, 1);
  if (importer->base->palette.count > 0)
    {
      importer->matches_palette = bl_fields_add_check (importer->fields, _ ("Match the _palette"), FALSE);
      gtk_widget_set_tooltip_text (GTK_WIDGET (importer->matches_palette),
                                   _ ("Take the nearest colours that the project has, and add none"));
      g_signal_connect_swapped (importer->matches_palette, "toggled", G_CALLBACK (settings_changed),
                                importer);
    }
  g_signal_connect_swapped (importer->use, "notify::selected", G_CALLBACK (settings_changed), importer);
  g_signal_connect_swapped (importer->transparency, "notify::selected", G_CALLBACK (settings_changed),
                            importer);
  allow_art_settings (importer);
  settings_changed (importer);
}

void
bl_art_importer_set_art (BlArtImporter *importer, const BlArt *art, BlArtOptions options)
{
  g_autofree char *name = g_path_get_basename (art->name);

  bl_art_free (importer->art);
  importer->art = bl_art_copy (art);
  bl_set_string (&importer->art->name, name);
  importer->picked = options.transparency.kind >= BL_TRANSPARENT_INDEX ? options.transparency
                                                                       : bl_art_transparency_at (art, 0, 0);
  importer->is_updating = TRUE;
  gtk_drop_down_set_selected (importer->use, options.use);
  bl_grid_fields_set (&importer->grid, (BlSheetGrid){ options.tile_width, options.tile_height, options.margin,
                                                      options.spacing });
  gtk_drop_down_set_selected (importer->transparency, MIN ((int) options.transparency.kind, CHOICE_PICKED));
  importer->is_updating = FALSE;
  gtk_stack_set_visible_child_name (importer->pages, "picture");
  allow_art_settings (importer);
  settings_changed (importer);
}

void
bl_art_importer_set_hardware (BlArtImporter *importer, const BlHardware *hardware)
{
  importer->hardware = hardware;
  if (importer->dry_run == NULL)
    show_palette (importer);
}

const BlProject *
bl_art_importer_finish (BlArtImporter *importer, const BlProject *base)
{
  bl_grid_fields_update (&importer->grid);
  if (importer->art == NULL)
    return base;
  if (base != importer->base)
    {
      bl_shared_set (&importer->base, base);
      try_again (importer);
    }
  importer->is_awaited = importer->dry_run != NULL;
  return importer->is_awaited ? NULL : importer->result;
}
