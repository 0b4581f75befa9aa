/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The web target in headless Chromium, against the host. */
#include "core/bake/bake.h"
#include "core/engine/game/session.h"
#include "core/engine/soft/soft-sound.h"
#include "core/formats/file-io.h"
#include "core/formats/project/project-file.h"
#include "core/formats/script-file.h"
#include "exporters/amiga/game-files.h"
#include "exporters/web/web-target.h"
#include "tests/exporters/saves/saving-game.h"
#include "tests/exporters/web/chromium-driver.h"
#include "tests/support/every-frame.h"
#include "tests/support/process.h"
#include "tests/support/random-project.h"
#include "tests/support/random-rules.h"
#include "tests/support/tour.h"

#include <math.h>

/* A hero on a floor, in which nothing else moves. */
#define PIT "tests/app/pit.blitloom"
#define DEVICES "tests/exporters/web/devices.js"
#define WAV_HEADER_BYTES 44

static BlProject *
load (const char *source)
{
  g_autoptr (GError) error = NULL;
  BlProject *project = bl_project_load (bl_test_source_path (source), NULL, &error);

  bl_assert_no_error (error);
  return project;
}

static void
export_and_open (const char *source, const char *flag)
{
  bl_test_expect_success (
      bl_test_run_blitloom ("export", bl_test_source_path (source), "-t", "web", "-o", "web", flag));
  bl_chromium_open ("web");
}

static BlTestPicture *
render (const char *source, const char *target, const char *script, const char *flag)
{
  bl_test_write_text ("host.script", script);
  bl_test_expect_success (bl_test_run_blitloom ("render", bl_test_source_path (source), "-t", target,
                                                "--script", "host.script", "-o", "host.png", flag));
  return bl_test_picture_load_png ("host.png");
}

static void
assert_shows (const char *source, const char *target, const char *script, const char *flag)
{
  g_autoptr (BlTestPicture) expected = render (source, target, script, flag);
  g_autoptr (BlTestPicture) canvas = bl_chromium_read_canvas ();

  bl_assert_same_picture (canvas, expected, "after “%s”", script);
}

static void
refresh (int count)
{
  bl_chromium_evaluate ("devices.refresh(%d)", count);
}

/* The first refresh only tells the page the time. */
static void
open_and_fade_in (const char *source, const char *flag, int rate)
{
  bl_chromium_inject (DEVICES);
  export_and_open (source, flag);
  bl_chromium_evaluate ("devices.refresh(%d, %d)", 1 + BL_FULL_BRIGHTNESS, rate);
}

static const struct
{
  const char *sample;
  const char *target;
  const char *flag;
} recordings[] = {
  { "village", "adf" },
  { "platformer", "dos" },
  { "shooter", "adf", "--chipset=aga" },
};

START_TEST (a_recording_ends_in_the_state_and_the_pixels_of_the_host)
{
  g_autofree char *source = g_strdup_printf ("data/samples/%s.blitloom", recordings[_i].sample);
  g_autofree char *name = g_strdup_printf ("tests/samples/%s.script", recordings[_i].sample);
  g_autoptr (BlScript) script = bl_script_load (bl_test_source_path (name), NULL);
  /* The whole would end on a card, which says less. */
  g_autoptr (BlScript) most = bl_tour_cut_script (script, bl_script_count_frames (script) * 3 / 4);
  g_autoptr (GBytes) bytes = bl_script_to_text (most);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  const char *path = bl_test_source_path (source);
  const char *target = recordings[_i].target;

  bl_test_write_text ("most.script", text);
  bl_test_expect_success (
      bl_test_run_blitloom ("export", path, "-t", "web", "--script", "most.script", "-o", "web", "--machine",
                            g_str_equal (target, "dos") ? "dos" : "amiga", recordings[_i].flag));
  bl_chromium_open ("web");

  const char *title = bl_chromium_evaluate ("document.title");
  g_autoptr (BlRunResult) replay = bl_test_run_blitloom ("replay", path, "--script", "most.script");

  ck_assert (g_regex_match_simple ("^blitloom frames=\\d+ dropped=0 .* state=\\d+$", title, 0, 0));

  g_autofree char *state = g_strdup_printf ("\"state\" *: *%s\\b", strrchr (title, '=') + 1);

  ck_assert_msg (g_regex_match_simple (state, replay->text, 0, 0), "%s, but %s", title, replay->text);
  assert_shows (source, target, text, recordings[_i].flag);
}
END_TEST

static char *
read_report (const char *path, gconstpointer unused)
{
  bl_chromium_open (path);
  return g_strdup (bl_chromium_evaluate ("document.title"));
}

START_TEST (every_frame_is_the_hosts)
{
  g_autoptr (BlProject) project = load ("data/samples/platformer.blitloom");
  g_autoptr (BlScript) script =
      bl_script_load (bl_test_source_path ("tests/samples/platformer.script"), NULL);
  g_autoptr (BlProperties) options = bl_web_options_for_machine (_i);
  BlExport export = { project, BL_ALL_LEVELS, .script = script, .options = options };

  if (_i == BL_MACHINE_AMIGA)
    export.settings = (BlSettings){ .screen_height = 200, .video = BL_VIDEO_NTSC };
  ck_assert_int_gt (bl_assert_every_frame (&bl_web_target, export, read_report, NULL).levels_entered, 0);
}
END_TEST

static BlProject *
make_random_game (int seed)
{
  return bl_random_game (
      seed,
      (BlRandomScene){ 36, 22, 3, .hero = BL_SCENE_TOP_DOWN + seed % 2, .actors = 8, .has_status_bar = TRUE },
      30);
}

/* In this game's 21st frame, a Bob has uncovered cells that have yet to be drawn elsewhere. */
START_TEST (render_follows_an_export_that_gave_up_a_clean_bitmap)
{
  g_autoptr (BlProject) project = make_random_game (12);
  g_autoptr (BlScript) whole = bl_random_play (12, 400);
  g_autoptr (BlScript) script = bl_tour_cut_script (whole, 21);
  g_autoptr (GBytes) text = bl_script_to_text (script);
  BlExport export = { project, BL_ALL_LEVELS, .script = script };

  project->has_stock_effects = TRUE;

  g_autoptr (BlAmigaGame) game = bl_amiga_game_bake (&export, NULL, NULL);

  ck_assert (bl_project_save (project, "game.blitloom", NULL));
  ck_assert (bl_file_replace ("game.script", text, NULL));
  ck_assert (bl_target_export (&bl_web_target, &export, "web", NULL, NULL));
  ck_assert (bl_bake_get_pack (game->bakes->pdata[0])->header->lacks_spare_memory);
  bl_test_expect_success (bl_test_run_blitloom ("render", "game.blitloom", "-t", "adf", "--script",
                                                "game.script", "-o", "host.png"));
  bl_chromium_open ("web");

  g_autoptr (BlTestPicture) expected = bl_test_picture_load_png ("host.png");
  g_autoptr (BlTestPicture) canvas = bl_chromium_read_canvas ();

  bl_assert_same_picture (canvas, expected, "the page");
}
END_TEST

/* Only the module is compiled by clang, which may evaluate operands in another order than gcc. */
START_TEST (a_game_of_random_rules_plays_as_on_the_host)
{
  g_autoptr (BlProject) project = make_random_game (_i);
  g_autoptr (BlScript) script = bl_random_play (_i, 400);
  g_autoptr (BlProperties) options = bl_web_options_for_machine (_i / 2 % BL_MACHINE_COUNT);

  bl_assert_every_frame (&bl_web_target,
                         (BlExport){ project, BL_ALL_LEVELS, .script = script, .options = options },
                         read_report, NULL);
}
END_TEST

static gboolean
canvas_is (const BlTestPicture *expected)
{
  g_autoptr (BlTestPicture) canvas = bl_chromium_read_canvas ();

  return bl_test_pictures_equal (canvas, expected);
}

/* Nothing is replaced here: the clock and the sound are the browser's. */
START_TEST (a_real_key_moves_the_hero_and_starts_the_sound)
{
  g_autoptr (BlTestPicture) start = render (PIT, "adf", "50\n", NULL);
  g_autoptr (BlTestPicture) end = render (PIT, "adf", "50\n100 left\n", NULL);

  export_and_open (PIT, NULL);
  bl_test_wait_until (canvas_is (start));
  ck_assert (!canvas_is (end));
  ck_assert_str_eq (bl_chromium_evaluate ("audio"), "undefined");
  bl_chromium_send ("Input.dispatchKeyEvent",
                    "{'type':'keyDown','code':'ArrowLeft','key':'ArrowLeft','windowsVirtualKeyCode':37}");
  bl_test_wait_until (canvas_is (end));
  bl_test_wait_until (g_str_equal (bl_chromium_evaluate ("audio.state"), "running"));
  bl_chromium_set_hidden (TRUE);
  bl_test_wait_until (g_str_equal (bl_chromium_evaluate ("audio.state"), "suspended"));
  bl_chromium_set_hidden (FALSE);
  bl_test_wait_until (g_str_equal (bl_chromium_evaluate ("audio.state"), "running"));
  ck_assert_str_eq (bl_chromium_list_requests (), "index.html module.js game.js player.js ");
}
END_TEST

START_TEST (keys_count_from_their_picture_and_taps_are_not_lost)
{
  open_and_fade_in (PIT, NULL, BL_STEPS_A_SECOND);
  bl_chromium_key ("ArrowRight", TRUE);
  bl_chromium_key ("Numpad6", TRUE);
  refresh (3);
  bl_chromium_key ("ArrowRight", FALSE);
  bl_chromium_key ("Space", TRUE);
  bl_chromium_key ("Space", FALSE);
  refresh (4);
  assert_shows (PIT, "adf", "3 right\n1 right fire\n3 right\n", NULL);

  /* Its release goes to another window. */
  bl_chromium_evaluate ("dispatchEvent(new Event('blur'))");
  refresh (5);
  bl_chromium_key ("KeyP", TRUE);
  refresh (5);
  assert_shows (PIT, "adf", "3 right\n1 right fire\n3 right\n5\n5 pause\n", NULL);
}
END_TEST

START_TEST (a_gamepad_plays)
{
  open_and_fade_in (PIT, NULL, BL_STEPS_A_SECOND);
  bl_chromium_evaluate ("devices.pad.axes = [0.9, 0.1]");
  refresh (9);
  bl_chromium_evaluate ("devices.pad.axes = [0.2, -0.2]");
  refresh (3);
  bl_chromium_evaluate ("devices.pad.buttons[0].pressed = devices.pad.buttons[14].pressed = true");
  refresh (4);
  assert_shows (PIT, "adf", "9 right\n3\n4 left fire\n", NULL);
}
END_TEST

/* Returns a finger on an element, at that share of its width, as JSON. */
static const char *
finger_on (int number, const char *id, double across)
{
  return bl_chromium_evaluate (
      "(box => JSON.stringify({ id: %d, x: box.x + box.width * %g, y: box.y + box.height / 2 }))"
      "(document.getElementById('%s').getBoundingClientRect())",
      number, across, id);
}

START_TEST (two_fingers_play)
{
  bl_chromium_send ("Emulation.setDeviceMetricsOverride",
                    "{'width':390,'height':700,'deviceScaleFactor':1,'mobile':true}");
  bl_chromium_send ("Emulation.setTouchEmulationEnabled", "{'enabled':true,'maxTouchPoints':5}");
  open_and_fade_in (PIT, NULL, BL_STEPS_A_SECOND);
  bl_chromium_send ("Input.dispatchTouchEvent", "{'type':'touchStart','touchPoints':[%s]}",
                    finger_on (1, "pad", 0.9));
  refresh (9);
  bl_chromium_send ("Input.dispatchTouchEvent", "{'type':'touchMove','touchPoints':[%s]}",
                    finger_on (1, "pad", 0.1));
  bl_chromium_send ("Input.dispatchTouchEvent", "{'type':'touchStart','touchPoints':[%s,%s]}",
                    finger_on (1, "pad", 0.1), finger_on (2, "fire", 0.5));
  refresh (4);
  bl_chromium_send ("Input.dispatchTouchEvent", "{'type':'touchEnd','touchPoints':[]}");
  refresh (2);
  assert_shows (PIT, "adf", "9 right\n4 left fire\n2\n", NULL);
}
END_TEST

/* Free scrolling moves in every picture, so the screen tells how many have passed. */
START_TEST (the_speed_is_the_same_on_any_monitor_and_none_while_hidden)
{
  static const int monitors[] = { 30, 60, 75, 144 };
  const char *scroller = "data/samples/scroller.blitloom";
  int rate = _i == 0 ? 50 : 70;
  g_autofree char *script = g_strdup_printf ("%d right\n", 2 * rate);

  open_and_fade_in (scroller, _i == 0 ? "--machine=amiga" : "--machine=dos", rate);
  bl_chromium_key ("ArrowRight", TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (monitors); i++)
    bl_chromium_evaluate ("devices.refresh(%d, %d)", monitors[i] / 3, monitors[i]);
  bl_chromium_set_hidden (TRUE);
  bl_chromium_key ("ArrowRight", TRUE);
  refresh (100);
  bl_chromium_set_hidden (FALSE);
  bl_chromium_key ("ArrowRight", TRUE);
  bl_chromium_evaluate ("devices.refresh(1 + 40, 60)");
  assert_shows (scroller, _i == 0 ? "adf" : "dos", script, NULL);
}
END_TEST

static gsize
count_silence (const gint16 *samples, gsize count)
{
  gsize silent = 0;

  while (silent < count && samples[silent] == 0)
    silent++;
  return silent;
}

/* Effects follow the game's clock and music the device's, so a device that drifts gets only music. */
static const struct
{
  const char *target;
  const char *script;
  double speaker_speed;
} hearings[] = {
  { "adf", "rate 50\n30 right\n10 fire\n40 right\n10 fire\n110\n", 1 },
  { "dos", "rate 50\n200\n", 1.05 },
  { "adf", "rate 50\n200\n", 0.95 },
};

START_TEST (the_sound_is_the_hosts_without_a_gap)
{
  const char *path = bl_test_source_path ("data/samples/platformer.blitloom");
  gboolean is_dos = g_str_equal (hearings[_i].target, "dos");
  gsize compared = (gsize) 3 * 2 * BL_HOST_SOUND_RATE;
  gsize size;

  bl_test_write_text ("play.script", hearings[_i].script);
  bl_test_expect_success (bl_test_run_blitloom ("render", path, "-t", hearings[_i].target, "--script",
                                                "play.script", "-o", "host.wav"));
  bl_test_expect_success (bl_test_run_blitloom ("export", path, "-t", "web", "--machine",
                                                is_dos ? "dos" : "amiga", "--script", "play.script", "-o",
                                                "web"));
  bl_chromium_inject (DEVICES);
  bl_chromium_open ("web");
  bl_chromium_key ("KeyQ", TRUE);
  bl_chromium_evaluate (
      "(devices.speakerSpeed = %g, document.getElementById('watch').click(), devices.refresh(250, 60))",
      hearings[_i].speaker_speed);

  g_autoptr (GBytes) wav = bl_test_read ("host.wav");
  g_autofree gint16 *heard = (gint16 *) g_base64_decode (bl_chromium_evaluate ("devices.listen()"), &size);
  const gint16 *expected = (const gint16 *) g_bytes_get_data (wav, NULL) + WAV_HEADER_BYTES / sizeof (gint16);
  gsize lead = count_silence (heard, size / sizeof *heard) - count_silence (expected, compared);

  ck_assert_uint_lt (count_silence (expected, compared), BL_HOST_SOUND_RATE);
  ck_assert_uint_lt (lead, 2 * BL_HOST_SOUND_RATE / 8);
  for (gsize i = 0; i < compared; i++)
    if (heard[lead + i] != expected[i])
      ck_abort_msg ("sample %zu is %d, and not %d", i, heard[lead + i], expected[i]);
}
END_TEST

static const struct
{
  int width;
  int height;
  double ratio;
  int scale;
} windows[] = { { 1001, 701, 1, 2 }, { 803, 601, 1.5, 3 } };

START_TEST (each_pixel_is_a_whole_number_of_the_monitors)
{
  double ratio = windows[_i].ratio;
  int scale = windows[_i].scale;

  bl_chromium_send ("Emulation.setDeviceMetricsOverride",
                    "{'width':%d,'height':%d,'deviceScaleFactor':%g,'mobile':false}", windows[_i].width,
                    windows[_i].height, ratio);
  open_and_fade_in ("data/samples/scroller.blitloom", "--screen=320x256", BL_STEPS_A_SECOND);

  g_autoptr (BlTestPicture) canvas = bl_chromium_read_canvas ();
  g_autoptr (BlTestPicture) monitor = bl_chromium_take_screenshot ();
  int x =
      (int) lround (ratio * g_ascii_strtod (bl_chromium_evaluate ("canvas.getBoundingClientRect().x"), NULL));
  int y =
      (int) lround (ratio * g_ascii_strtod (bl_chromium_evaluate ("canvas.getBoundingClientRect().y"), NULL));

  for (int i = 0; i < scale; i++)
    {
      g_autoptr (BlTestPicture) part =
          bl_test_picture_cut (monitor, x + i, y + i, canvas->width, canvas->height, scale);

      bl_assert_same_picture (part, canvas, "part %d of each pixel", i);
    }
}
END_TEST

START_TEST (f_switches_full_screen)
{
  export_and_open (PIT, NULL);
  for (int i = 0; i < 2; i++)
    {
      bl_chromium_send ("Input.dispatchKeyEvent",
                        "{'type':'keyDown','code':'KeyF','key':'f','windowsVirtualKeyCode':70}");
      bl_test_wait_until (g_str_equal (bl_chromium_evaluate ("document.fullscreenElement !== null"),
                                       i == 0 ? "true" : "false"));
    }
}
END_TEST

START_TEST (the_name_stays_text)
{
  const char *name = "</title></h1><script>x=1</script><img src=a> &amp; \"Bär\" '`${x}` @NAME@ <!--";
  g_autoptr (BlProject) project = load (PIT);

  bl_set_string (&project->name, name);
  ck_assert (bl_target_export (&bl_web_target, &(BlExport){ project, BL_ALL_LEVELS }, "web", NULL, NULL));
  bl_chromium_open ("web");
  ck_assert_str_eq (bl_chromium_evaluate ("document.title"), name);
  ck_assert_str_eq (bl_chromium_evaluate ("document.querySelector('h1').textContent"), name);
  ck_assert_str_eq (bl_chromium_list_requests (), "index.html module.js game.js player.js ");
}
END_TEST

START_TEST (a_game_that_is_cut_short_gets_a_message)
{
  export_and_open (PIT, NULL);
  bl_test_expect_success (bl_test_run ("sed", "-i", "s/.\\{400\\}`;$/`;/", "web/game.js"));
  bl_chromium_open ("web");
  bl_assert_contains (bl_chromium_evaluate ("document.body.innerText"), "The game cannot run");
}
END_TEST

static void
press_key (gpointer unused, BlKeys key, gboolean is_down)
{
  static const char *const codes[] = { "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "KeyX" };

  bl_chromium_key (codes[g_bit_nth_lsf (key, -1)], is_down);
}

static gboolean
comes_to_show (gpointer unused, const BlTestPicture *expected)
{
  refresh (50);
  return canvas_is (expected);
}

/* Only leaving the first page saves its last 7 points. The second is refused its save, which leaves the third
 * what was there, and the fourth is refused all storage. */
START_TEST (a_game_goes_on_in_a_later_visit_and_without_storage)
{
  g_autoptr (BlProject) project = saving_game_new ();
  BlExport export = { project, BL_ALL_LEVELS };
  g_autoptr (GBytes) file = host_bake (&export, BL_MACHINE_AMIGA);
  OtherPlayer browser = { NULL, press_key, comes_to_show };

  ck_assert (bl_target_export (&bl_web_target, &export, "web", NULL, NULL));
  bl_chromium_inject (DEVICES);
  for (int visit = 0; visit < 4; visit++)
    {
      if (visit == 3)
        {
          g_hash_table_remove_all (host_files ());
          bl_chromium_send (
              "Page.addScriptToEvaluateOnNewDocument",
              "{'source':'Object.defineProperty(window,`localStorage`,{get(){throw Error()}})'}");
        }

      g_auto (HostRun) host = host_start (file);

      bl_chromium_open ("web");
      (visit % 3 == 0 ? play_first_run : play_second_run) (&host, &browser);
      if (visit == 1)
        {
          bl_chromium_evaluate ("!!(Storage.prototype.setItem = () => { throw Error() })");
          host_limit_writes (-1);
          press_on_both (&host, &browser, BL_KEY_DOWN);
        }
      host_quit (&host);
    }
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  bl_chromium_add_fixtures (tests);
  tcase_add_loop_test (tests, a_recording_ends_in_the_state_and_the_pixels_of_the_host, 0,
                       G_N_ELEMENTS (recordings));
  tcase_add_loop_test (tests, every_frame_is_the_hosts, 0, BL_MACHINE_COUNT);
  tcase_add_loop_test (tests, a_game_of_random_rules_plays_as_on_the_host, 1, bl_test_is_long () ? 25 : 2);
  tcase_add_test (tests, render_follows_an_export_that_gave_up_a_clean_bitmap);
  tcase_add_test (tests, a_real_key_moves_the_hero_and_starts_the_sound);
  tcase_add_test (tests, keys_count_from_their_picture_and_taps_are_not_lost);
  tcase_add_test (tests, a_gamepad_plays);
  tcase_add_test (tests, two_fingers_play);
  tcase_add_loop_test (tests, the_speed_is_the_same_on_any_monitor_and_none_while_hidden, 0, 2);
  tcase_add_loop_test (tests, the_sound_is_the_hosts_without_a_gap, 0, G_N_ELEMENTS (hearings));
  tcase_add_loop_test (tests, each_pixel_is_a_whole_number_of_the_monitors, 0, G_N_ELEMENTS (windows));
  tcase_add_test (tests, f_switches_full_screen);
  tcase_add_test (tests, the_name_stays_text);
  tcase_add_test (tests, a_game_goes_on_in_a_later_visit_and_without_storage);
  tcase_add_test (tests, a_game_that_is_cut_short_gets_a_message);
}
