/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Moving, stepping and recording the preview, and its own windows. */
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "tests/support/random-project.h"
#include "tests/support/scene-tour.h"
#include "tests/ui/driver/driver.h"

#include <SDL.h>

#define WIDTH 60
#define HEIGHT 40
#define CELL 16

static void
start (void)
{
  g_autoptr (BlProject) project = bl_random_project (1, (BlRandomProject){ WIDTH, HEIGHT, .colours = 8 });

  bl_ui_start_with (project);
}

static BlPreview *
get_preview (void)
{
  return bl_window_get_preview (bl_ui_window ());
}

START_TEST (frame_and_minimap_move_the_views)
{
  start ();
  bl_ui_settle ();
  bl_ui_point_at_pixel (10, -5);
  bl_ui_button_down (GDK_BUTTON_PRIMARY);
  bl_ui_point_at_pixel (110, 65);
  bl_ui_button_up (GDK_BUTTON_PRIMARY);
  ck_assert_int_eq (bl_preview_get_area (get_preview ()).x, 100);
  ck_assert_int_eq (bl_preview_get_area (get_preview ()).y, 70);
  ck_assert (!bl_document_is_modified (bl_window_get_document (bl_ui_window ())));

  bl_ui_click ("Minimap");
  bl_ui_click ("BlMinimap");
  bl_ui_right_click ("BlMinimap");

  BlViewport viewport = bl_level_view_get_viewport (bl_window_get_canvas (bl_ui_window ()));
  const BlRect views[] = { bl_viewport_get_pixels (&viewport), bl_preview_get_area (get_preview ()) };

  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    {
      ck_assert_int_lt (ABS (views[i].x + views[i].width / 2 - WIDTH * CELL / 2), CELL / 2);
      ck_assert_int_lt (ABS (views[i].y + views[i].height / 2 - HEIGHT * CELL / 2), CELL / 2);
    }
  bl_ui_stop ();
}
END_TEST

static void
assert_preview_equals_render (const char *project, const char *script, const char *target)
{
  g_autoptr (BlTestPicture) expected = bl_scene_tour_render (&(BlSceneTour){ project, script }, target);
  BlPreviewScreen screen = bl_preview_scan_out (get_preview ());

  ck_assert (screen.width == expected->width && screen.height == expected->height);
  for (int i = 0; i < screen.width * screen.height; i++)
    if (screen.pixels[i] != (expected->pixels[i] & BL_COLOUR (255, 255, 255)))
      ck_abort_msg ("pixel %d, %d differs from what the script gives", i % screen.width, i / screen.width);
}

START_TEST (preview_steps_coasts_and_records_in_its_own_window)
{
  start ();

  BlPreview *preview = get_preview ();

  bl_ui_click ("win.machine::dos");
  bl_ui_menu ("Machine", "In a Window of Its Own");
  bl_ui_settle ();
  ck_assert_int_eq (gtk_widget_get_height (bl_ui_find ("BlScreenView")), 2 * 200);
  bl_ui_key ("F8");
  bl_ui_key_down ("Right");
  bl_ui_key ("F8");
  bl_ui_click ("win.step");
  bl_ui_find ("Paused at frame 3.*");
  /* The second and third steps last three pictures. */
  ck_assert_int_eq (bl_preview_get_area (preview).x, 6);
  bl_ui_key_up ("Right");

  bl_ui_click ("Preview Options");
  bl_ui_click ("True Pixel Aspect");
  bl_ui_click ("Preview Options");
  bl_ui_click ("Window Zoom");
  bl_ui_click ("100%");
  bl_ui_wait_until (gtk_widget_get_height (bl_ui_find ("BlScreenView")) == 240);
  bl_ui_click ("Preview Options");
  bl_ui_click ("Inertia");
  bl_ui_key ("F8");
  ck_assert_int_gt (bl_preview_get_world (preview)->camera.x.velocity, 0);

  bl_ui_key ("F9");
  bl_ui_settle ();
  bl_ui_key_down ("Down");
  bl_ui_wait_until (bl_preview_get_area (preview).y > CELL);
  bl_ui_key_up ("Down");
  bl_ui_key ("Right");
  bl_ui_wait_until (bl_preview_get_area (preview).x > 0);
  bl_ui_key ("F9");
  bl_ui_choose_file ("walk.txt");
  bl_ui_wait_until (g_file_test ("walk.txt", G_FILE_TEST_EXISTS));
  assert_preview_equals_render ("project.blitloom", "walk.txt", "dos");
  bl_ui_stop ();
}
END_TEST

START_TEST (preview_follows_the_game_and_shows_its_memory)
{
  BlSceneTour tour = bl_scene_tour_sample ("platformer");
  g_autoptr (BlProject) project = bl_project_load (tour.project, NULL, NULL);
  g_autoptr (BlScript) script = bl_script_load (tour.script, NULL);

  project->machine = BL_MACHINE_DOS;
  bl_ui_start_with (project);
  bl_ui_settle ();

  BlPreview *preview = get_preview ();

  /* No hand could repeat the sample's play-through to the frame. */
  for (guint i = 0; i < script->lines->len; i++)
    {
      BlScriptLine line = g_array_index (script->lines, BlScriptLine, i);

      bl_preview_press (preview, line.keys);
      for (guint frame = 0; frame < line.frames; frame++)
        bl_preview_step (preview);
      bl_preview_release (preview, line.keys);
    }
  ck_assert (bl_preview_get_world (preview)->pack->header->is_card);
  assert_preview_equals_render (tour.project, tour.script, "dos");
  bl_ui_click ("win.restart");
  bl_ui_settle ();
  ck_assert_ptr_null (bl_preview_get_elsewhere (preview));

  /* An edit leaves the hero where it is. */
  int first_x = bl_preview_get_world (preview)->hero.actor->body.x;

  bl_ui_click ("win.play");
  bl_ui_key_down ("Right");
  bl_ui_wait_until (bl_preview_get_world (preview)->hero.actor->body.x > first_x);
  bl_ui_key ("F7");
  bl_ui_key_up ("Right");

  int x = bl_preview_get_world (preview)->hero.actor->body.x;

  bl_ui_click ("win.duplicate-layer");
  bl_ui_settle ();
  ck_assert_int_eq (bl_preview_get_world (preview)->hero.actor->body.x, x);

  bl_ui_menu ("Machine", "Memory View");
  bl_ui_find ("BlMemoryViewer > * (*×*)");
  bl_ui_key ("F8");
  bl_ui_click ("Preview Options");
  bl_ui_click ("Memory View");
  bl_ui_wait_until (bl_ui_lookup ("BlMemoryViewer") == NULL);
  bl_ui_stop ();
}
END_TEST

static void
await_keys (BlKeys keys)
{
  bl_ui_wait_until (bl_preview_get_world (get_preview ())->keys == keys);
}

START_TEST (a_gamepad_plays_and_a_rewind_cuts_the_recording)
{
  BlSceneTour tour = bl_scene_tour_sample ("village");
  g_autoptr (BlProject) project = bl_project_load (tour.project, NULL, NULL);

  project->machine = BL_MACHINE_DOS;
  bl_ui_start_with (project);
  bl_ui_settle ();
  bl_ui_key ("F9");
  bl_ui_settle ();
  bl_ui_key_down ("x");
  await_keys (BL_KEY_FIRE2);
  bl_ui_key_up ("x");
  bl_ui_wait_until (SDL_WasInit (SDL_INIT_GAMECONTROLLER));

  int device = SDL_JoystickAttachVirtual (SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick *pad = SDL_JoystickOpen (device);

  SDL_JoystickSetVirtualButton (pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_PRESSED);
  SDL_JoystickSetVirtualButton (pad, SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
  await_keys (BL_KEY_DOWN | BL_KEY_FIRE2);
  SDL_JoystickSetVirtualAxis (pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
  await_keys (BL_KEY_DOWN | BL_KEY_LEFT | BL_KEY_FIRE2);
  bl_ui_wait_until (bl_preview_get_world (get_preview ())->frame > 2 * BL_STEPS_A_SECOND);
  SDL_JoystickDetachVirtual (device);
  await_keys (0);
  bl_ui_key ("F7");

  guint step = bl_preview_get_world (get_preview ())->frame;

  bl_ui_click ("win.rewind");
  ck_assert_double_eq_tol (step - bl_preview_get_world (get_preview ())->frame, 62, 13);
  bl_ui_key_down ("Right");
  bl_ui_key ("F8");
  bl_ui_key_up ("Right");
  bl_ui_key ("F9");
  bl_ui_choose_file ("walk.txt");
  bl_ui_wait_until (g_file_test ("walk.txt", G_FILE_TEST_EXISTS));
  assert_preview_equals_render (tour.project, "walk.txt", "dos");
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_test (tests, frame_and_minimap_move_the_views);
  tcase_add_test (tests, preview_steps_coasts_and_records_in_its_own_window);
  tcase_add_test (tests, a_gamepad_plays_and_a_rewind_cuts_the_recording);
  tcase_add_test (tests, preview_follows_the_game_and_shows_its_memory);
}
