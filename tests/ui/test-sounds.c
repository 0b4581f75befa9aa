/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the preview and the Sounds panel give the sound device, and the editing of sounds. */
#include "core/edit/layers/level-edits.h"
#include "core/edit/sound/sound-edits.h"
#include "tests/support/random-project.h"
#include "tests/support/rule-project.h"
#include "tests/support/sound/module-generator.h"
#include "tests/ui/driver/driver.h"
#include "tests/ui/driver/listener.h"
#include "ui/properties/subject.h"

#include <SDL.h>
#include <math.h>
#include <sndfile.h>

#define PANEL "BlSoundPanel > "

/* C-2 plays 8287 frames a second. */
#define LOW_CYCLE 16
#define HIGH_CYCLE 8
#define LOW_PITCH (8287 / LOW_CYCLE)
#define HIGH_PITCH (8287 / HIGH_CYCLE)

#define WAV_RATE 16000

static GBytes *
make_drone (guint channels, guint cycle)
{
  g_autoptr (BlTestModule) module = bl_test_module_new (channels);

  bl_test_module_add_sample (module, (BlTestSample){ BL_WAVE_SINE, cycle, 1024, 0, 1024 });
  for (guint channel = 0; channel < channels; channel += 4)
    bl_test_module_set (module, 0, channel, "C-2 01 000");
  return bl_test_module_to_bytes (module);
}

static void
add_tune (BlProject *project, const char *name, GBytes *module)
{
  g_autoptr (BlSound) tune = bl_sound_new_tune (name, module);

  ck_assert_ptr_nonnull (bl_project_add_sound (project, tune, NULL));
  g_bytes_unref (module);
}

static void
write_drone (const char *path, guint channels, guint cycle)
{
  g_autoptr (GBytes) module = make_drone (channels, cycle);

  ck_assert (g_file_set_contents (path, g_bytes_get_data (module, NULL), g_bytes_get_size (module), NULL));
}

/* It lasts half a second. */
static void
write_beep (const char *path, int hertz)
{
  SNDFILE *file = sf_open (path, SFM_WRITE, &(SF_INFO){ 0, WAV_RATE, 1, SF_FORMAT_WAV | SF_FORMAT_PCM_16 });
  double frames[WAV_RATE / 2];

  for (gsize i = 0; i < G_N_ELEMENTS (frames); i++)
    frames[i] = 0.8 * sin (2 * G_PI * hertz * (double) i / WAV_RATE);
  sf_write_double (file, frames, G_N_ELEMENTS (frames));
  sf_close (file);
}

static BlProject *
make_project (void)
{
  return bl_random_project (1, (BlRandomProject){ 30, 20, .colours = 8 });
}

static BlProject *
make_project_with_drones (void)
{
  BlProject *project = make_project ();

  add_tune (project, "low", make_drone (4, LOW_CYCLE));
  add_tune (project, "high", make_drone (4, HIGH_CYCLE));
  return project;
}

static void
play_steps (guint count)
{
  BlPreview *preview = bl_window_get_preview (bl_ui_window ());
  guint end = bl_preview_get_world (preview)->frame + count;

  bl_ui_wait_until (bl_preview_get_world (preview)->frame >= end);
}

static void
paint (void)
{
  bl_ui_pick_tile (1, 0);
  bl_ui_drag_cells (GDK_BUTTON_PRIMARY, 2, 3, 6, 3);
  bl_ui_settle ();
  ck_assert (bl_document_is_modified (bl_window_get_document (bl_ui_window ())));
}

/* xdotool has no other program to drag from, so this is where GTK would hand the files over. */
static void
drop_files (const char *const *paths)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (bl_ui_window ()));
  g_auto (GValue) value = G_VALUE_INIT;
  GSList *files = NULL;
  gboolean is_taken = FALSE;

  for (; *paths != NULL; paths++)
    files = g_slist_append (files, g_file_new_for_path (*paths));
  g_value_take_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), files);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &is_taken);
    }
  ck_assert (is_taken);
  bl_ui_settle ();
}

static const BlSound *
get_sound (const BlProject *project, BlSoundKind kind, const char *name)
{
  int index = bl_project_sound_index (project, kind, name);

  ck_assert_msg (index >= 0, "there is no sound %s", name);
  return project->sounds->pdata[index];
}

static void
cut_leading_silence (BlRecording *recording)
{
  gsize first = 0;

  while (recording->samples[first * 2] == 0)
    first++;
  recording->frames -= first;
  memmove (recording->samples, recording->samples + first * 2, recording->frames * 2 * sizeof (float));
}

/* Nothing is lost or repeated, so what is heard is the tune as it plays alone, to the sample. */
static void
assert_heard_only (const BlSound *sound, BlMachine machine)
{
  g_autoptr (BlRecording) heard = bl_ui_get_heard ();
  g_autoptr (BlRecording) tune = bl_recording_of_tune (sound, machine, bl_ui_count_heard_seconds () + 1);

  cut_leading_silence (heard);
  cut_leading_silence (tune);
  for (gsize i = 0; i < heard->frames * 2; i++)
    if (heard->samples[i] != tune->samples[i])
      ck_abort_msg ("the sound leaves the tune after %.3f s", (double) i / 2 / heard->rate);
}

START_TEST (the_tune_goes_on_through_edits_levels_and_pauses)
{
  g_autoptr (BlProject) project = make_project ();

  add_tune (project, "theme", bl_test_tune_new (125));
  ck_assert (bl_project_add_level (project, 0, "Second", 30, 20, NULL));
  bl_test_set_rules (project, BL_ON_LEVEL, "when fire is pressed do go to Second");
  project->machine = _i;
  bl_ui_start_listening ();
  bl_ui_start_with (project);
  ck_assert (!SDL_WasInit (SDL_INIT_AUDIO));
  bl_ui_click ("win.play");
  bl_ui_hear (0.2);
  paint ();
  bl_ui_hear (0.2);
  bl_ui_click ("win.play");
  bl_ui_wait_for_silence ();
  bl_ui_click ("win.play");
  bl_ui_key ("Return");
  bl_ui_find ("In “Second”*");
  bl_ui_hear (0.1);
  bl_ui_key ("alt+Page_Down");
  bl_ui_settle ();
  ck_assert_int_eq (bl_editor_state_get_level_index (bl_ui_state ()), 1);
  bl_ui_hear (0.3);
  assert_heard_only (project->sounds->pdata[0], _i);
  bl_ui_stop ();
  bl_ui_wait_for_silence ();
}
END_TEST

START_TEST (the_tune_goes_on_through_a_respawn)
{
  g_autoptr (BlProject) project = bl_test_rule_project ();

  g_ptr_array_set_size (project->sounds, 0);
  add_tune (project, "theme", bl_test_tune_new (125));
  bl_test_set_rules (project, BL_ON_LEVEL, "when fire is pressed do remove hero");
  bl_ui_start_listening ();
  bl_ui_start_with (project);
  bl_ui_click ("win.play");
  bl_ui_hear (0.2);
  bl_ui_key ("Return");

  const BlWorld *world = bl_preview_get_world (bl_window_get_preview (bl_ui_window ()));

  bl_ui_wait_until (world->counters[BL_COUNTER_LIVES] < project->lives && world->hurt_frames_left == 0);
  bl_ui_hear (0.3);
  assert_heard_only (project->sounds->pdata[0], project->machine);
  bl_ui_stop ();
}
END_TEST

static void
assert_silent_play (void)
{
  bl_ui_wait_for_silence ();

  double seconds = bl_ui_count_heard_seconds ();

  play_steps (15);
  ck_assert (bl_ui_count_heard_seconds () == seconds);
}

START_TEST (a_hidden_or_muted_preview_is_silent_and_mute_is_remembered)
{
  g_autoptr (BlProject) project = make_project_with_drones ();

  bl_ui_start_listening ();
  bl_ui_start_with (project);
  bl_ui_click ("win.play");
  bl_ui_hear_pitch (LOW_PITCH);
  bl_ui_click ("Minimap");
  assert_silent_play ();
  bl_ui_click ("Preview");
  bl_ui_hear_pitch (LOW_PITCH);
  bl_ui_click ("Mute the Preview*");
  assert_silent_play ();
  bl_ui_stop ();

  bl_ui_start ("project.blitloom");
  bl_ui_click ("win.play");
  assert_silent_play ();
  bl_ui_key ("ctrl+m");
  bl_ui_hear_pitch (LOW_PITCH);
  bl_ui_stop ();
}
END_TEST

START_TEST (a_rule_s_tune_outlasts_an_edit_but_not_a_rewind_or_a_restart)
{
  g_autoptr (BlProject) project = make_project_with_drones ();

  bl_test_set_rules (project, BL_ON_LEVEL, "when fire is pressed do play music high");
  bl_ui_start_listening ();
  bl_ui_start_with (project);
  bl_ui_key ("F8");
  bl_ui_key ("F7");
  bl_ui_key ("F7");
  bl_ui_key ("Return");
  bl_ui_key ("F8");
  bl_ui_key ("shift+F8");
  bl_ui_key ("F7");
  bl_ui_hear (0.1);
  bl_ui_hear_pitch (LOW_PITCH);

  bl_ui_key ("Return");
  bl_ui_hear_pitch (HIGH_PITCH);
  paint ();
  bl_ui_hear (0.1);
  bl_ui_hear_pitch (HIGH_PITCH);
  bl_ui_key ("shift+F6");
  bl_ui_hear_pitch (LOW_PITCH);
  bl_ui_stop ();
}
END_TEST

START_TEST (an_old_project_is_silent_until_it_asks_for_the_stock_effects)
{
  g_autoptr (BlProject) project = make_project ();

  bl_test_set_rules (project, BL_ON_LEVEL, "when every 0.1 do play jump");
  bl_ui_start_listening ();
  bl_ui_start_with (project);
  bl_ui_click ("win.play");
  play_steps (15);
  ck_assert (!SDL_WasInit (SDL_INIT_AUDIO));
  bl_ui_menu ("Sound", "Stock Effects");
  bl_ui_hear (0.1);
  bl_ui_stop ();
}
END_TEST

START_TEST (without_a_device_the_game_plays_and_nothing_is_printed)
{
  g_autoptr (BlProject) project = make_project_with_drones ();

  bl_ui_start_with (project);
  bl_test_write_text ("no-cards.conf", "");
  g_setenv ("ALSA_CONFIG_PATH", "no-cards.conf", TRUE);
  g_setenv ("SDL_AUDIODRIVER", "alsa", TRUE);
  ck_assert_ptr_nonnull (freopen ("errors.txt", "w", stderr));
  bl_ui_click ("win.play");
  play_steps (15);
  bl_ui_menu ("Sound", "Play the Sound");
  bl_ui_find ("No sound device was found");
  bl_ui_find ("Play “low”");
  play_steps (5);
  fflush (stderr);

  g_autoptr (GBytes) errors = bl_test_read ("errors.txt");

  ck_assert_uint_eq (g_bytes_get_size (errors), 0);
  bl_ui_stop ();
}
END_TEST

START_TEST (dropped_files_are_added_heard_and_reloaded)
{
  g_autoptr (BlProject) project = make_project ();

  write_beep ("<b>&beep.wav", 1500);
  write_drone ("mod.theme", 4, LOW_CYCLE);
  write_drone ("wide.mod", 8, LOW_CYCLE);
  bl_ui_start_listening ();
  bl_ui_start_with (project);
  bl_ui_click ("win.play");
  drop_files ((const char *const[]){ "mod.theme", "wide.mod", "<b>&beep.wav", NULL });
  bl_ui_find ("*wide.mod*8 channels*");
  bl_ui_click ("Close");
  bl_ui_hear_pitch (LOW_PITCH);
  write_drone ("mod.theme", 4, HIGH_CYCLE);
  bl_ui_hear_pitch (HIGH_PITCH);
  bl_ui_click ("win.play");

  bl_ui_find (PANEL "0.50 s · 7.8K");
  bl_ui_wait_for_silence ();

  double before = bl_ui_count_heard_seconds ();

  bl_ui_click ("Play “<b>&beep”");
  bl_ui_wait_until (bl_ui_count_heard_seconds () > before + 0.4);
  bl_ui_wait_for_silence ();

  g_autoptr (BlRecording) heard = bl_ui_get_heard ();
  int crossings = 0;

  bl_recording_mix_to_mono (heard);
  bl_recording_cut (heard, before + 0.1, before + 0.3);
  for (gsize i = 1; i < heard->frames; i++)
    crossings += heard->samples[i - 1] < 0 && heard->samples[i] >= 0;
  ck_assert_int_le (ABS (crossings - 300), 2);

  bl_ui_click ("Play “theme”");
  bl_ui_hear_pitch (HIGH_PITCH);
  bl_ui_find (PANEL "0:08 · samples 1.0K · stream *K");
  bl_ui_click ("Stop “theme”");
  bl_ui_wait_for_silence ();
  bl_ui_key ("ctrl+z");
  bl_ui_click ("Play “theme”");
  bl_ui_hear_pitch (LOW_PITCH);
  bl_ui_click ("GtkStackSwitcher > Layers");
  bl_ui_wait_for_silence ();
  bl_ui_key ("ctrl+z");
  ck_assert_int_eq (bl_ui_project ()->sounds->len, 0);
  bl_ui_key ("ctrl+y");
  bl_ui_click ("Sounds");
  bl_ui_click ("Play “theme”");
  bl_ui_hear_pitch (LOW_PITCH);

  /* No other sound plays in the place of one that is undone. */
  write_drone ("mod.other", 4, HIGH_CYCLE);
  drop_files ((const char *const[]){ "mod.other", NULL });
  bl_ui_click ("Play “other”");
  bl_ui_hear_pitch (HIGH_PITCH);
  bl_ui_key ("ctrl+z");
  bl_ui_find ("Play “theme”");
  bl_ui_stop ();
  bl_ui_wait_for_silence ();
}
END_TEST

static void
enter_number (const char *name, const char *number)
{
  bl_ui_fill (name, number);
  bl_ui_key ("Return");
}

START_TEST (effects_are_edited_in_the_panel_and_each_edit_is_undone)
{
  g_autoptr (BlProject) project = make_project ();

  write_beep ("beep.wav", 1000);
  bl_ui_start_with (project);
  gtk_widget_grab_focus (gtk_widget_get_parent (bl_ui_find ("GtkStackSwitcher > Sounds")));
  bl_ui_key ("Return");
  bl_ui_find ("BlSoundPanel");
  bl_ui_key ("Down");
  bl_ui_click (PANEL "Stock effects");
  bl_ui_click ("win.replace-sound");
  bl_ui_choose_file ("beep.wav");
  bl_ui_find (PANEL "changed");
  get_sound (bl_ui_project (), BL_SOUND_EFFECT, "land");
  bl_ui_fill (PANEL "rate", "4000");
  bl_ui_click ("Play “land”");
  bl_ui_find (PANEL "0.50 s · 2.0K");
  enter_number (PANEL "volume", "40");
  bl_ui_key ("Up");
  enter_number (PANEL "priority", "9");
  bl_ui_click ("win.rename-sound");
  bl_ui_fill ("Name", "thud");
  bl_ui_key ("Return");

  g_autoptr (BlProject) saved = bl_ui_save ();
  const BlSound *thud = get_sound (saved, BL_SOUND_EFFECT, "thud");

  ck_assert (saved->has_stock_effects);
  ck_assert (thud->rate == 4000 && thud->volume == 45 && thud->priority == 9);
  for (int i = 0; i < 6; i++)
    bl_ui_click ("win.undo");
  ck_assert (!bl_ui_project ()->has_stock_effects && bl_ui_project ()->sounds->len == 0);
  ck_assert_ptr_null (bl_document_get_undo_label (bl_window_get_document (bl_ui_window ())));
  bl_ui_stop ();
}
END_TEST

START_TEST (the_game_its_levels_cards_and_rules_choose_tunes)
{
  g_autoptr (BlProject) project = make_project ();

  add_tune (project, "low", make_drone (4, LOW_CYCLE));
  bl_test_set_rules (project, BL_ON_LEVEL, "when fire is pressed do play music low");
  write_drone ("high.mod", 4, HIGH_CYCLE);
  bl_ui_start_with (project);
  bl_ui_menu ("Sound", "Add Sounds…");
  bl_ui_choose_file ("high.mod");
  bl_ui_click (PANEL "Loops");
  bl_ui_menu ("Game", "Game Settings…");
  bl_ui_select ("Music", "No music");
  bl_ui_select ("Title music", "low");
  bl_ui_click ("OK");
  bl_ui_menu ("Game", "Pause and Endings…");
  bl_ui_select ("Ending music", "high");
  bl_ui_click ("OK");
  bl_ui_menu ("Level", "Properties…");
  bl_ui_select ("Music", "high");
  bl_ui_click ("Apply");
  bl_editor_set_subject (bl_ui_state (), BL_OWNER_LEVEL);
  bl_ui_click ("Rules");
  bl_ui_click ("BlRulePanel > low");
  bl_ui_click ("high");
  bl_ui_click ("Budget");
  bl_ui_find ("amiga > sound");

  g_autoptr (BlProject) saved = bl_ui_save ();
  const BlLevel *level = bl_project_get_level (saved, 0);

  ck_assert (!get_sound (saved, BL_SOUND_TUNE, "high")->loops);
  ck_assert_str_eq (bl_project_get_music (saved, BL_MUSIC_OF_GAME), "");
  ck_assert_pstr_eq (saved->music[BL_MUSIC_OF_TITLE], "low");
  ck_assert_pstr_eq (saved->music[BL_MUSIC_OF_ENDING], "high");
  ck_assert_ptr_null (saved->music[BL_MUSIC_OF_GAME_OVER]);
  ck_assert_str_eq (bl_level_get_music (saved, level), "high");
  bl_assert_contains (bl_properties_find (level->properties, "rules")->value, "play music high");

  bl_ui_menu ("Sound", "Remove");
  bl_ui_find ("It is played by:*ending*");
  bl_ui_click ("Remove");
  ck_assert_int_eq (bl_ui_project ()->sounds->len, 1);
  bl_ui_stop ();
}
END_TEST

START_TEST (a_new_game_has_the_stock_effects_and_a_sound_needs_a_game)
{
  write_beep ("beep.wav", 1000);
  bl_ui_start (NULL);
  drop_files ((const char *const[]){ "beep.wav", NULL });
  bl_ui_find ("A sound needs a project");
  bl_ui_click ("Close");
  bl_test_write_text ("map.tmx", "<map orientation='orthogonal' width='30' height='20' tilewidth='16' "
                                 "tileheight='16'><objectgroup name='Things'/></map>");
  drop_files ((const char *const[]){ "beep.wav", "map.tmx", NULL });
  ck_assert (bl_ui_project ()->has_stock_effects);
  get_sound (bl_ui_project (), BL_SOUND_EFFECT, "beep");

  /* The sound goes with the map, and not into the project that was open. */
  BlEditorState *first = bl_ui_state ();

  write_beep ("bell.wav", 1000);
  drop_files ((const char *const[]){ "map.tmx", "bell.wav", NULL });
  bl_ui_wait_until (bl_ui_state () != first);
  get_sound (bl_ui_project (), BL_SOUND_EFFECT, "bell");
  ck_assert_int_eq (bl_editor_state_get_project (first)->sounds->len, 1);
  bl_ui_stop ();

  bl_ui_start (NULL);
  drop_files ((const char *const[]){ "beep.wav", bl_test_source_path ("data/samples/hero.png"), NULL });
  bl_ui_click ("Create");
  bl_ui_settle ();
  ck_assert (bl_ui_project ()->has_stock_effects);
  get_sound (bl_ui_project (), BL_SOUND_EFFECT, "beep");
  bl_ui_stop ();
}
END_TEST

void
bl_add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_tune_goes_on_through_edits_levels_and_pauses, 0, BL_MACHINE_COUNT);
  tcase_add_test (tests, the_tune_goes_on_through_a_respawn);
  tcase_add_test (tests, a_hidden_or_muted_preview_is_silent_and_mute_is_remembered);
  tcase_add_test (tests, a_rule_s_tune_outlasts_an_edit_but_not_a_rewind_or_a_restart);
  tcase_add_test (tests, an_old_project_is_silent_until_it_asks_for_the_stock_effects);
  tcase_add_test (tests, without_a_device_the_game_plays_and_nothing_is_printed);
  tcase_add_test (tests, dropped_files_are_added_heard_and_reloaded);
  tcase_add_test (tests, effects_are_edited_in_the_panel_and_each_edit_is_undone);
  tcase_add_test (tests, the_game_its_levels_cards_and_rules_choose_tunes);
  tcase_add_test (tests, a_new_game_has_the_stock_effects_and_a_sound_needs_a_game);
}
