/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The dialog that edits the animation of the stamp's first tile. */
#include "core/edit/art/tileset-edits.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/tilesets/tileset-dialogs.h"
#include "ui/tilesets/tileset-view.h"
#include "ui/tools/tool.h"
#include "ui/widgets/form.h"
#include "ui/widgets/thumbnail.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define FRAME_KEY "bl-frame"
#define FIRST_MILLISECONDS 150
#define MILLISECONDS_STEP 10
#define MOST_FRAMES 64 /* the most that the bake accepts */
#define ROW_SIDE 32
#define ROW_SPACING 6
#define PLAYER_SIDE 96
#define NARROW_SHEET 256

#define BL_TYPE_TILE_ANIMATION_EDITOR (bl_tile_animation_editor_get_type ())
G_DECLARE_FINAL_TYPE (BlTileAnimationEditor, bl_tile_animation_editor, BL, TILE_ANIMATION_EDITOR, GtkBox)

struct _BlTileAnimationEditor
{
  GtkBox parent;
  BlEditorState *picker; /* of its own, so that picking frames leaves the window's stamp alone */
  guint id;
  GArray *frames;
  guint shown_tile;

  GtkScrolledWindow *sheet_scroller;
  GtkBox *frame_list;
  GtkImage *player;
  GtkLabel *total;
};

G_DEFINE_FINAL_TYPE (BlTileAnimationEditor, bl_tile_animation_editor, GTK_TYPE_BOX)

static void list_frames (BlTileAnimationEditor *editor);

static void
show_tile (BlTileAnimationEditor *editor, GtkImage *image, guint id)
{
  const BlTileset *tileset = bl_current_tileset (editor->picker);
  g_autoptr (GdkTexture) texture =
      bl_thumbnail_new (tileset->sheet, bl_tileset_get_tile (tileset, id)->box,
                        &bl_editor_state_get_project (editor->picker)->palette,
                        gtk_image_get_pixel_size (image) * gtk_widget_get_scale_factor (GTK_WIDGET (image)));

  gtk_image_set_from_paintable (image, GDK_PAINTABLE (texture));
}

static gboolean
play (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  BlTileAnimationEditor *editor = BL_TILE_ANIMATION_EDITOR (widget);
  guint tile = editor->frames->len == 0
                   ? editor->id
                   : bl_tile_frames_at ((BlTileFrame *) editor->frames->data, editor->frames->len,
                                        gdk_frame_clock_get_frame_time (clock) / G_TIME_SPAN_MILLISECOND);

  if (tile != editor->shown_tile)
    show_tile (editor, editor->player, tile);
  editor->shown_tile = tile;
  return G_SOURCE_CONTINUE;
}

static void
show_total (BlTileAnimationEditor *editor)
{
  guint count = editor->frames->len;
  guint total = 0;

  for (guint i = 0; i < count; i++)
    total += g_array_index (editor->frames, BlTileFrame, i).milliseconds;

  g_autofree char *text =
      g_strdup_printf (ngettext ("%u frame, %u ms", "%u frames, %u ms", count), count, total);

  gtk_label_set_text (editor->total, count == 0 ? _ ("No frames: the tile stands still") : text);
}

static guint
find_frame (gpointer control)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (gtk_widget_get_parent (control)), FRAME_KEY));
}

static void
duration_typed (GtkEditable *field, BlTileAnimationEditor *editor)
{
  guint64 milliseconds;

  if (!g_ascii_string_to_unsigned (gtk_editable_get_text (field), 10, 1, G_MAXUINT16, &milliseconds, NULL))
    return;
  g_array_index (editor->frames, BlTileFrame, find_frame (field)).milliseconds = milliseconds;
  show_total (editor);
}

static void
move_up (GtkButton *button, BlTileAnimationEditor *editor)
{
  guint index = find_frame (button);
  BlTileFrame frame = g_array_index (editor->frames, BlTileFrame, index);

  g_array_remove_index (editor->frames, index);
  g_array_insert_val (editor->frames, index - 1, frame);
  list_frames (editor);
}

static void
remove_frame (GtkButton *button, BlTileAnimationEditor *editor)
{
  g_array_remove_index (editor->frames, find_frame (button));
  list_frames (editor);
}

static GtkWidget *
add_button (BlTileAnimationEditor *editor, GtkBox *row, const char *icon, const char *name, GCallback clicked)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  bl_widget_describe (button, name);
  g_signal_connect (button, "clicked", clicked, editor);
  gtk_box_append (row, button);
  return button;
}

static GtkWidget *
make_row (BlTileAnimationEditor *editor, guint index)
{
  BlTileFrame frame = g_array_index (editor->frames, BlTileFrame, index);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, ROW_SPACING));
  GtkWidget *picture = g_object_new (GTK_TYPE_IMAGE, "pixel-size", ROW_SIDE, NULL);
  GtkWidget *duration = gtk_spin_button_new_with_range (1, G_MAXUINT16, MILLISECONDS_STEP);
  g_autofree char *tile = g_strdup_printf (_ ("Tile %u"), frame.tile);
  g_autofree char *name = g_strdup_printf (_ ("Milliseconds of frame %u"), index + 1);

  g_object_set_data (G_OBJECT (row), FRAME_KEY, GUINT_TO_POINTER (index));
  show_tile (editor, GTK_IMAGE (picture), frame.tile);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (duration), frame.milliseconds);
  bl_widget_describe (duration, name);
  gtk_box_append (row, picture);
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", tile, "hexpand", TRUE, "xalign", 0.0, NULL));
  gtk_box_append (row, duration);
  gtk_box_append (row, gtk_label_new (_ ("ms")));
  g_signal_connect (duration, "changed", G_CALLBACK (duration_typed), editor);
  gtk_widget_set_sensitive (
      add_button (editor, row, "go-up-symbolic", _ ("Play Earlier"), G_CALLBACK (move_up)), index > 0);
  add_button (editor, row, "list-remove-symbolic", _ ("Remove the Frame"), G_CALLBACK (remove_frame));
  return GTK_WIDGET (row);
}

static void
list_frames (BlTileAnimationEditor *editor)
{
  /* A field that loses the focus rewrites its text, which must not reach the frame that has its place now. */
  g_autoptr (GArray) frames = g_array_copy (editor->frames);

  g_array_set_size (editor->frames, frames->len + 1);
  for (GtkWidget *row; (row = gtk_widget_get_first_child (GTK_WIDGET (editor->frame_list))) != NULL;)
    gtk_box_remove (editor->frame_list, row);
  g_array_append_vals (g_array_set_size (editor->frames, 0), frames->data, frames->len);
  for (guint i = 0; i < editor->frames->len; i++)
    gtk_box_append (editor->frame_list, make_row (editor, i));
  show_total (editor);
}

static void
tiles_picked (BlTileAnimationEditor *editor, BlChange what)
{
  g_autoptr (GArray) ids = bl_list_current_tiles (editor->picker);
  GArray *frames = editor->frames;

  if (what != BL_CHANGED_STAMP)
    return;
  bl_tileset_view_show (BL_TILESET_VIEW (gtk_scrolled_window_get_child (editor->sheet_scroller)),
                        bl_current_tileset_index (editor->picker));
  for (guint i = 0; i < ids->len && frames->len < MOST_FRAMES; i++)
    {
      BlTileFrame frame = { g_array_index (ids, guint, i),
                            frames->len == 0
                                ? FIRST_MILLISECONDS
                                : g_array_index (frames, BlTileFrame, frames->len - 1).milliseconds };

      g_array_append_val (frames, frame);
    }
  list_frames (editor);
}

static void
bl_tile_animation_editor_finalize (GObject *object)
{
  g_object_unref (BL_TILE_ANIMATION_EDITOR (object)->picker);
  g_array_unref (BL_TILE_ANIMATION_EDITOR (object)->frames);
  G_OBJECT_CLASS (bl_tile_animation_editor_parent_class)->finalize (object);
}

static void
bl_tile_animation_editor_class_init (BlTileAnimationEditorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_tile_animation_editor_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("tile-animation-editor"));
  gtk_widget_class_bind_template_child (widget_class, BlTileAnimationEditor, sheet_scroller);
  gtk_widget_class_bind_template_child (widget_class, BlTileAnimationEditor, frame_list);
  gtk_widget_class_bind_template_child (widget_class, BlTileAnimationEditor, player);
  gtk_widget_class_bind_template_child (widget_class, BlTileAnimationEditor, total);
}

static void
bl_tile_animation_editor_init (BlTileAnimationEditor *editor)
{
  gtk_widget_init_template (GTK_WIDGET (editor));
  editor->picker = bl_editor_state_new (&bl_brush_tool);
  editor->frames = g_array_new (FALSE, FALSE, sizeof (BlTileFrame));
  editor->shown_tile = G_MAXUINT;
  gtk_image_set_pixel_size (editor->player, PLAYER_SIDE);
  gtk_widget_add_tick_callback (GTK_WIDGET (editor), play, NULL, NULL);
}

static gboolean
apply (gpointer window, BlForm *form, gpointer data)
{
  const BlTileAnimationEditor *editor = data;
  BlProject *project = bl_document_begin (bl_window_get_document (window), _ ("Change Tile Animation"));

  bl_tileset_set_frames (bl_project_edit_tileset (project, bl_current_tileset_index (editor->picker)),
                         editor->id, (BlTileFrame *) editor->frames->data, editor->frames->len);
  bl_document_commit (bl_window_get_document (window));
  return TRUE;
}

static void
add_sheet (BlTileAnimationEditor *editor, BlEditorState *state)
{
  guint index = bl_current_tileset_index (state);

  bl_editor_state_open (editor->picker, bl_editor_state_get_project (state), NULL, FALSE);
  bl_editor_state_set_number (editor->picker, BL_NUMBER_TILESET, (int) index);
  bl_choose_tile (editor->picker, index, editor->id);

  BlTilesetView *view = bl_tileset_view_new (editor->picker);

  gtk_scrolled_window_set_child (editor->sheet_scroller, GTK_WIDGET (view));
  bl_tileset_view_show (view, index);
  bl_level_view_set_zoom (BL_LEVEL_VIEW (view),
                          bl_current_tileset (state)->sheet->width <= NARROW_SHEET ? 2 : 1);
  bl_level_view_scroll_home (BL_LEVEL_VIEW (view));
  bl_editor_state_observe (editor->picker, G_CALLBACK (tiles_picked), editor);
}

void
bl_window_edit_tile_animation (BlWindow *window)
{
  BlEditorState *state = bl_window_get_state (window);
  g_autoptr (GArray) ids = bl_list_current_tiles (state);
  guint id = g_array_index (ids, guint, 0);
  const GArray *frames = bl_tileset_get_tile (bl_current_tileset (state), id)->frames;
  g_autofree char *title = g_strdup_printf (_ ("Animation of Tile %u"), id);
  BlForm *form = bl_form_new (window, title, _ ("_OK"));
  BlTileAnimationEditor *editor =
      bl_fields_add (bl_form_get_fields (form), NULL, g_object_new (BL_TYPE_TILE_ANIMATION_EDITOR, NULL));

  editor->id = id;
  if (frames != NULL)
    g_array_append_vals (editor->frames, frames->data, frames->len);
  add_sheet (editor, state);
  list_frames (editor);
  bl_form_on_accept (form, apply, editor, NULL);
  gtk_window_present (GTK_WINDOW (form));
}
