/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sprite dialog's strip of frames, beside the animation as it plays. */
#include "core/edit/art/sprite-edits.h"
#include "ui/pixels/pixel-dialog.h"
#include "ui/sprites/pose-view.h"
#include "ui/sprites/sprite-parts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/double-click.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PARTS_KEY "bl-parts"
#define SPACING 6
#define PLAYER_SIDE 128
#define FRAME_SIDE 64
#define MILLISECOND_STEP 10

typedef struct
{
  BlSpriteDraft *draft;
  GtkWidget *player;
  guint playing; /* the frame that it shows, or G_MAXUINT to start again */
  gint64 start_time;
  GtkBox *frames;
  GtkBox *settings;
  GtkSpinButton *duration;
  GtkCheckButton *mirrored;
  GtkCheckButton *mask;
  gboolean is_showing;
  BlEditorState *state;
} Parts;

static void
show_frame (GtkWidget *view, BlSpriteDraft *draft, guint index)
{
  const BlProject *art = bl_sprite_draft_get_art (draft);
  const GArray *frames = bl_sprite_draft_get_animation (draft)->frames;
  BlPose pose =
      bl_frame_pose (art, bl_sprite_draft_get_sprite (draft), &g_array_index (frames, BlFrame, index));
  int longest_side = 0;

  for (guint i = 0; i < frames->len; i++)
    longest_side = MAX (longest_side, MAX (g_array_index (frames, BlFrame, i).box.width,
                                           g_array_index (frames, BlFrame, i).box.height));
  bl_pose_view_show (view, &pose, &art->palette, longest_side);
}

static gboolean
play (GtkWidget *player, GdkFrameClock *clock, gpointer data)
{
  Parts *parts = data;
  const BlAnimation *animation = bl_sprite_draft_get_animation (parts->draft);

  if (animation->frames->len == 0)
    return G_SOURCE_CONTINUE;

  gint64 time = gdk_frame_clock_get_frame_time (clock);

  if (parts->playing == G_MAXUINT)
    parts->start_time = time;

  guint now = bl_animation_frame_at (animation, (time - parts->start_time) / G_TIME_SPAN_MILLISECOND);

  if (now != parts->playing)
    show_frame (player, parts->draft, now);
  parts->playing = now;
  return G_SOURCE_CONTINUE;
}

static void
frame_clicked (GtkWidget *button, BlSpriteDraft *draft)
{
  guint index = 0;

  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;
  bl_sprite_draft_choose (draft, draft->animation, index);
}

static void
paint_frame (gpointer data)
{
  const Parts *parts = data;
  const BlFrame *frame = bl_sprite_draft_get_frame (parts->draft);
  g_autofree char *title = g_strdup_printf (_ ("Pixels of Frame %u"), parts->draft->frame + 1);

  if (frame != NULL)
    bl_pixel_dialog_open (gtk_widget_get_root (parts->player), title, parts->state,
                          bl_pixel_view_new (parts->state, parts->draft->document,
                                             (BlPixelSurface){ .tileset = frame->tileset, .box = frame->box },
                                             BL_NO_TILE));
}

static GtkWidget *
add_frame_button (Parts *parts, guint index)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Frame %u"), index + 1);

  bl_widget_describe (button, name);
  gtk_box_append (content, bl_pose_view_new (FRAME_SIDE));
  gtk_box_append (content, gtk_label_new (NULL));
  g_signal_connect (button, "clicked", G_CALLBACK (frame_clicked), parts->draft);
  bl_widget_on_double_click (button, paint_frame, parts);
  gtk_box_append (parts->frames, button);
  return button;
}

static void
show_frames (Parts *parts)
{
  const GArray *frames = bl_sprite_draft_get_animation (parts->draft)->frames;
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (parts->frames));

  for (guint i = 0; i < frames->len; i++)
    {
      GtkWidget *button = next != NULL ? next : add_frame_button (parts, i);
      GtkWidget *content = gtk_button_get_child (GTK_BUTTON (button));
      g_autofree char *duration =
          g_strdup_printf (_ ("%u ms"), g_array_index (frames, BlFrame, i).milliseconds);

      show_frame (gtk_widget_get_first_child (content), parts->draft, i);
      gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (content)), duration);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), i == parts->draft->frame);
      next = gtk_widget_get_next_sibling (button);
    }
  while (next != NULL)
    {
      GtkWidget *spare = next;

      next = gtk_widget_get_next_sibling (spare);
      gtk_box_remove (parts->frames, spare);
    }
}

static void
draft_changed (GObject *strip)
{
  Parts *parts = g_object_get_data (strip, PARTS_KEY);
  const BlFrame *frame = bl_sprite_draft_get_frame (parts->draft);

  show_frames (parts);
  parts->playing = G_MAXUINT;
  bl_pose_view_show (parts->player, NULL, NULL, 0);
  gtk_widget_set_sensitive (GTK_WIDGET (parts->settings), frame != NULL);
  gtk_widget_set_visible (GTK_WIDGET (parts->mask), bl_sprite_draft_get_sprite (parts->draft)->has_own_masks);
  if (frame == NULL)
    return;
  parts->is_showing = TRUE;
  gtk_spin_button_set_value (parts->duration, frame->milliseconds);
  gtk_check_button_set_active (parts->mirrored, frame->mirrored);
  gtk_check_button_set_active (parts->mask, frame->has_mask || parts->draft->is_taking_mask);
  parts->is_showing = FALSE;
}

static void
take_value (gpointer control, gpointer data)
{
  const Parts *parts = data;
  BlSpriteDraft *draft = parts->draft;

  if (parts->is_showing || bl_sprite_draft_get_frame (draft) == NULL)
    return;
  draft->is_taking_mask = control == parts->mask && gtk_check_button_get_active (control);
  if (draft->is_taking_mask)
    {
      bl_sprite_draft_choose (draft, draft->animation, draft->frame);
      return;
    }

  BlFrame *frame = bl_sprite_draft_edit_frame (draft);

  frame->milliseconds = gtk_spin_button_get_value_as_int (parts->duration);
  frame->mirrored = gtk_check_button_get_active (parts->mirrored);
  frame->has_mask &= gtk_check_button_get_active (parts->mask);
  bl_sprite_draft_commit (draft);
}

static void
share_duration (BlSpriteDraft *draft)
{
  guint milliseconds = bl_sprite_draft_get_frame (draft)->milliseconds;
  GArray *frames = bl_sprite_draft_edit_animation (draft)->frames;

  for (guint i = 0; i < frames->len; i++)
    g_array_index (frames, BlFrame, i).milliseconds = milliseconds;
  bl_sprite_draft_commit (draft);
}

static void
move_frame (BlSpriteDraft *draft, int by)
{
  BlFrame frame = *bl_sprite_draft_get_frame (draft);
  GArray *frames = g_array_remove_index (bl_sprite_draft_edit_animation (draft)->frames, draft->frame);

  draft->frame = CLAMP ((int) draft->frame + by, 0, (int) frames->len);
  g_array_insert_val (frames, draft->frame, frame);
  bl_sprite_draft_commit (draft);
}

static void
move_earlier (BlSpriteDraft *draft)
{
  move_frame (draft, -1);
}

static void
move_later (BlSpriteDraft *draft)
{
  move_frame (draft, 1);
}

static void
remove_frame (BlSpriteDraft *draft)
{
  g_array_remove_index (bl_sprite_draft_edit_animation (draft)->frames, draft->frame);
  bl_sprite_draft_commit (draft);
}

static GtkCheckButton *
add_check (Parts *parts, const char *label)
{
  GtkWidget *check = gtk_check_button_new_with_mnemonic (label);

  gtk_box_append (parts->settings, check);
  return bl_control_watch (check, take_value, parts);
}

static void
add_settings (Parts *parts)
{
  GtkBox *row = parts->settings;

  parts->duration = bl_control_watch (
      gtk_spin_button_new_with_range (MILLISECOND_STEP, G_MAXUINT16, MILLISECOND_STEP), take_value, parts);
  bl_widget_describe (parts->duration, _ ("The frame’s duration, in milliseconds"));
  gtk_box_append (row, gtk_label_new (_ ("Duration")));
  gtk_box_append (row, GTK_WIDGET (parts->duration));
  bl_row_add_button (row, _ ("For _All"), G_CALLBACK (share_duration), parts->draft);
  parts->mirrored = add_check (parts, _ ("_Mirrored"));
  parts->mask = add_check (parts, _ ("Has a mas_k"));
  gtk_box_append (row, g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, NULL));
  bl_row_add_icon (row, "blitloom-pencil-symbolic", _ ("Paint the frame’s pixels"), G_CALLBACK (paint_frame),
                   parts);
  bl_row_add_icon (row, "go-previous-symbolic", _ ("Show the frame earlier"), G_CALLBACK (move_earlier),
                   parts->draft);
  bl_row_add_icon (row, "go-next-symbolic", _ ("Show the frame later"), G_CALLBACK (move_later),
                   parts->draft);
  bl_row_add_icon (row, "user-trash-symbolic", _ ("Remove the frame"), G_CALLBACK (remove_frame),
                   parts->draft);
}

GtkWidget *
bl_frame_strip_new (BlSpriteDraft *draft, BlEditorState *state)
{
  GtkGrid *strip = g_object_new (GTK_TYPE_GRID, "row-spacing", SPACING, "column-spacing", 2 * SPACING, NULL);
  Parts *parts = g_new (Parts, 1);

  *parts = (Parts){ draft, bl_pose_view_new (PLAYER_SIDE), .frames = bl_row_new (), .settings = bl_row_new (),
                    .state = state };
  add_settings (parts);
  gtk_widget_add_tick_callback (parts->player, play, parts, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (parts->frames), "frames");
  gtk_grid_attach (strip, parts->player, 0, 0, 1, 2);
  gtk_grid_attach (strip,
                   g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", parts->frames, "has-frame", TRUE,
                                 "vscrollbar-policy", GTK_POLICY_NEVER, NULL),
                   1, 0, 1, 1);
  gtk_grid_attach (strip, GTK_WIDGET (parts->settings), 1, 1, 1, 1);
  g_object_set_data_full (G_OBJECT (strip), PARTS_KEY, parts, g_free);
  bl_sprite_draft_observe (draft, G_CALLBACK (draft_changed), strip);
  return GTK_WIDGET (strip);
}
