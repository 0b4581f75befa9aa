/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The preview's keys and its border. */
#include "tests/support/random-project.h"
#include "tests/ui/driver/driver.h"

#define RED 0xff0000

/* This is Xvfb's key code. Given the key's name, xdotool would press the left Ctrl too. */
#define RIGHT_CONTROL "105"

static BlPreview *
start (gboolean keeps_entry_0)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ 60, 40, .colours = 8 });

  project->palette.colours[0] = RED;
  project->palette.flags[0] = keeps_entry_0 ? BL_ENTRY_RESERVED : 0;
  bl_project_get_tileset (project, 0)->sheet->pixels[0] = 0;
  bl_ui_start_with (project);
  bl_ui_settle ();
  return bl_window_get_preview (bl_ui_window ());
}

/* It steps twice, because the first step also sees keys that were only tapped. */
static BlKeys
find_held_keys (BlPreview *preview)
{
  bl_preview_step (preview);
  bl_preview_step (preview);
  return bl_preview_get_world (preview)->keys;
}

static const struct
{
  const char *key;
  BlKeys meaning;
} keys[] = {
  { "Left", BL_KEY_LEFT },        { "KP_Left", BL_KEY_LEFT },  { "Right", BL_KEY_RIGHT },
  { "KP_Right", BL_KEY_RIGHT },   { "Up", BL_KEY_UP },         { "KP_Up", BL_KEY_UP },
  { "Down", BL_KEY_DOWN },        { "KP_Down", BL_KEY_DOWN },  { "space", BL_KEY_FIRE },
  { "Return", BL_KEY_FIRE },      { "KP_Enter", BL_KEY_FIRE }, { "Control_L", BL_KEY_FIRE },
  { RIGHT_CONTROL, BL_KEY_FIRE },
};

/* The pointer is over the canvas, where Space also pans. */
START_TEST (it_takes_the_players_keys)
{
  BlPreview *preview = start (FALSE);

  if (_i == 0)
    bl_ui_click ("BlScreenView");
  bl_ui_point_at_cell (3, 3);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      bl_ui_key_down (keys[i].key);
      ck_assert_msg (find_held_keys (preview) == keys[i].meaning, "%s", keys[i].key);
      bl_ui_key_up (keys[i].key);
      ck_assert_uint_eq (find_held_keys (preview), 0);
    }
  bl_ui_key_down ("Control_L");
  bl_ui_key_down ("Return");
  bl_ui_key_down ("Right");
  bl_ui_key_up ("Return");
  ck_assert_uint_eq (find_held_keys (preview), BL_KEY_FIRE | BL_KEY_RIGHT);
  bl_ui_stop ();
}
END_TEST

START_TEST (editing_with_space_and_ctrl_does_not_start_it)
{
  BlPreview *preview = start (FALSE);

  bl_ui_click_cell (3, 3);
  bl_ui_key ("space");
  bl_ui_key ("ctrl+z");
  ck_assert_int_eq (bl_preview_get_playback (preview), BL_PLAYBACK_WAITING);
  bl_ui_stop ();
}
END_TEST

START_TEST (it_shows_the_machines_border)
{
  start (_i);

  GtkWidget *screen_view = bl_ui_find ("BlScreenView");
  GtkWidget *panel = gtk_widget_get_parent (screen_view);
  g_autoptr (BlTestPicture) picture = bl_ui_capture (panel);
  double x;
  double y;

  ck_assert (gtk_widget_translate_coordinates (screen_view, panel, 0, -2, &x, &y));
  ck_assert_uint_eq (picture->pixels[(int) y * picture->width + (int) x], BL_TEST_OPAQUE | (_i ? RED : 0));
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, it_takes_the_players_keys, 0, 2);
  tcase_add_test (tests, editing_with_space_and_ctrl_does_not_start_it);
  tcase_add_loop_test (tests, it_shows_the_machines_border, 0, 2);
}
