/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the preview's pack up to date: it patches edits in, and bakes afresh in the background. */
#include "core/bake/display/video-standard.h"
#include "core/bake/missing-colours.h"
#include "ui/preview/preview-private.h"

#define PAUSE_MILLISECONDS 150

typedef struct
{
  BlProject *project;
  guint level_index;
  BlMachine machine;
  gboolean spares_code;
  GBytes *memory_savers; /* or NULL */
  BlBake *bake;
  BlBudget *budget;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  bl_shared_unref (request->project);
  g_clear_pointer (&request->memory_savers, g_bytes_unref);
  g_clear_pointer (&request->bake, bl_bake_free);
  g_clear_pointer (&request->budget, g_array_unref);
  g_free (request);
}

static void
start_job (BlPreview *preview, const BlJobKind *kind)
{
  Request request = { bl_shared_ref (preview->project), bl_editor_state_get_level_index (preview->state),
                      bl_editor_state_get_machine (preview->state), preview->spares_code,
                      preview->memory_savers == NULL ? NULL : g_bytes_ref (preview->memory_savers) };

  preview->job = bl_job_new (kind, preview, g_memdup2 (&request, sizeof request));
  bl_job_start (preview->job);
}

static void
cancel_work (BlPreview *preview)
{
  preview->awaits_colours = FALSE;
  g_clear_handle_id (&preview->pause_timer, g_source_remove);
  if (preview->job != NULL)
    bl_job_cancel (preview->job);
  g_clear_object (&preview->job);
}

static void
clear_verdict (BlVerdict *verdict)
{
  g_clear_error (&verdict->error);
  g_clear_pointer (&verdict->warnings, g_strfreev);
  g_clear_pointer (&verdict->budget, g_array_unref);
}

static void
give_verdict (BlPreview *preview, BlJob *job, BlBudget *budget)
{
  const GError *error = bl_job_get_error (job);

  clear_verdict (&preview->verdict);
  preview->verdict =
      (BlVerdict){ error == NULL ? NULL : g_error_copy (error),
                   bl_job_dup_level_warnings (job, bl_editor_state_get_level (preview->state)->name),
                   budget };
  g_signal_emit_by_name (preview, "verdict-changed");
}

static gboolean
bake_level (gpointer data, BlTask *task, GError **error)
{
  Request *request = data;
  BlGame game;

  bl_game_init (&game, request->project, BL_ALL_LEVELS, request->machine, NULL);
  game.spares_code = request->spares_code;
  game.memory_savers = request->memory_savers;
  request->bake = bl_bake_new_for_game (&game, request->level_index, task, error);
  if (request->bake != NULL && !bl_check_video_standard (bl_bake_get_display_plan (request->bake), error))
    g_clear_pointer (&request->bake, bl_bake_free);
  return request->bake != NULL;
}

static gboolean
work_out_budget (gpointer data, BlTask *task, GError **error)
{
  Request *request = data;
  g_autoptr (GPtrArray) bakes = NULL;
  BlExport export = { .project = request->project, .level = BL_ALL_LEVELS, .bakes = &bakes };
  g_autoptr (BlOutput) output = bl_output_new ();

  request->budget = bl_budget_new ();
  if (bl_target_for_machine (request->machine)->build (&export, output, request->budget, task, error))
    {
      request->spares_code = bl_bake_spares_code (bakes->pdata[0]);
      g_clear_pointer (&request->memory_savers, g_bytes_unref);
      request->memory_savers = bl_bakes_list_memory_savers (bakes);
      return bl_budget_check (request->budget, error);
    }

  /* The export may have stopped at an earlier level, before it came to this one's warnings. */
  bake_level (request, task, NULL);
  return FALSE;
}

static void start_bake (gpointer data);

static gboolean
are_equal (GBytes *a, GBytes *b)
{
  return a == NULL || b == NULL ? a == b : g_bytes_equal (a, b);
}

static void
take_budget (gpointer owner, gpointer data, BlJob *job)
{
  BlPreview *preview = owner;
  Request *request = data;

  if (job != preview->job)
    return;
  g_clear_object (&preview->job);
  give_verdict (preview, job, g_steal_pointer (&request->budget));
  /* Only the whole game tells whether an export has memory for sprites, colour reloads and clean bitmaps. */
  if (request->spares_code != preview->spares_code
      || !are_equal (request->memory_savers, preview->memory_savers))
    {
      g_clear_pointer (&preview->memory_savers, g_bytes_unref);
      preview->memory_savers = g_steal_pointer (&request->memory_savers);
      preview->spares_code = request->spares_code;
      start_bake (preview);
    }
}

/* A game that nobody plays stays in the level that is being edited, whatever befalls its hero. */
static const BlPack *
load_pack (guint number, gpointer data)
{
  BlPreview *preview = data;
  guint edited = bl_editor_state_get_level_index (preview->state);
  BlGame game;

  if (!preview->is_played)
    number = edited;
  bl_game_init (&game, preview->project, BL_ALL_LEVELS, bl_editor_state_get_machine (preview->state), NULL);
  game.spares_code = preview->spares_code;
  game.memory_savers = preview->memory_savers;

  /* After an edit that has not been baked yet, the pack's numbers may be out of date. */
  BlBake *bake = number < game.pack_count ? bl_bake_new_for_game (&game, number, NULL, NULL) : NULL;

  if (bake == NULL)
    return NULL;
  bl_bake_free (preview->bake);
  preview->bake = bake;
  preview->is_elsewhere = number != edited;
  return bl_bake_get_pack (bake);
}

static void
set_aside (BlPreview *preview)
{
  BlRect area = bl_preview_get_area (preview);

  if (!preview->has_position && !preview->is_elsewhere)
    preview->position = (BlPoint){ area.x, area.y };
  preview->earlier_simulator = g_steal_pointer (&preview->simulator);
  preview->earlier_bake = g_steal_pointer (&preview->bake);
}

static void
forget_earlier (BlPreview *preview)
{
  g_clear_pointer (&preview->earlier_simulator, bl_simulator_free);
  g_clear_pointer (&preview->earlier_bake, bl_bake_free);
}

static void
start_simulator (BlPreview *preview, BlMachine machine, gboolean is_restart)
{
  preview->simulator = bl_simulator_new (bl_bake_get_pack (preview->bake), machine);
  bl_simulator_set_loader (preview->simulator, load_pack, preview);
  bl_simulator_keep_history (preview->simulator);
  bl_preview_attach_sound (preview, machine, is_restart);
  if (preview->earlier_simulator != NULL)
    bl_simulator_resume (preview->simulator, preview->earlier_simulator);
  else if (preview->has_position)
    bl_simulator_jump (preview->simulator, preview->position.x, preview->position.y);
  preview->has_position = FALSE;
  forget_earlier (preview);
}

static void
take_bake (gpointer owner, gpointer data, BlJob *job)
{
  static const BlJobKind budget_kind = { work_out_budget, take_budget, free_request };
  BlPreview *preview = owner;
  Request *request = data;
  gboolean is_restart = preview->starts_afresh;

  if (job != preview->job)
    return;
  g_clear_object (&preview->job);
  preview->awaits_colours = FALSE;

  /* An export keeps its sprites if the game cannot be baked without them. */
  if (request->bake == NULL && request->spares_code)
    {
      preview->spares_code = FALSE;
      start_bake (preview);
      return;
    }
  if (preview->simulator != NULL)
    set_aside (preview);
  if (preview->starts_afresh || preview->is_elsewhere || preview->has_position)
    forget_earlier (preview);
  preview->bake = g_steal_pointer (&request->bake);
  preview->needs_redraw = preview->starts_afresh = preview->is_elsewhere = FALSE;
  if (preview->bake != NULL)
    {
      start_simulator (preview, request->machine, is_restart);
      start_job (preview, &budget_kind);
    }
  else
    give_verdict (preview, job, NULL);
  g_signal_emit_by_name (preview, "baked");
  if (request->project != preview->project)
    bl_preview_update_bake (preview);
  bl_preview_wake (preview);
}

static void
start_bake (gpointer data)
{
  static const BlJobKind kind = { bake_level, take_bake, free_request };
  BlPreview *preview = data;

  preview->pause_timer = 0;
  start_job (preview, &kind);
}

static gboolean
patch_bake (BlPreview *preview, gboolean *misses_colours)
{
  if (preview->bake == NULL || preview->is_elsewhere || preview->starts_afresh)
    return FALSE;

  BlBakedTileCounts before = bl_bake_count_tiles (preview->bake);

  if (!bl_bake_update (preview->bake, preview->project, bl_preview_get_area (preview)))
    return FALSE;
  preview->needs_redraw = TRUE;
  *misses_colours = bl_bake_misses_colours (preview->bake, before);
  return TRUE;
}

void
bl_preview_update_bake (BlPreview *preview)
{
  gboolean misses_colours = FALSE;
  gboolean is_patched = patch_bake (preview, &misses_colours);

  if (is_patched && preview->awaits_colours)
    return;
  cancel_work (preview);
  preview->awaits_colours = misses_colours;
  if (misses_colours)
    start_bake (preview);
  else if (is_patched)
    preview->pause_timer = g_timeout_add_once (PAUSE_MILLISECONDS, start_bake, preview);
  else
    preview->pause_timer = g_idle_add_once (start_bake, preview);
}

void
bl_preview_bake_afresh (BlPreview *preview)
{
  cancel_work (preview);
  preview->starts_afresh = TRUE;
  start_bake (preview);
}

void
bl_preview_start_over (BlPreview *preview)
{
  cancel_work (preview);
  clear_verdict (&preview->verdict);
  g_signal_emit_by_name (preview, "verdict-changed");
  start_bake (preview);
}

void
bl_preview_clear_bake (BlPreview *preview)
{
  cancel_work (preview);
  clear_verdict (&preview->verdict);
  g_clear_pointer (&preview->simulator, bl_simulator_free);
  g_clear_pointer (&preview->bake, bl_bake_free);
  g_clear_pointer (&preview->memory_savers, g_bytes_unref);
  forget_earlier (preview);
}

const BlBake *
bl_preview_get_bake (BlPreview *preview)
{
  return preview->is_elsewhere ? NULL : preview->bake;
}

const BlVerdict *
bl_preview_get_verdict (BlPreview *preview)
{
  return &preview->verdict;
}

gboolean
bl_preview_is_settled (BlPreview *preview)
{
  return preview->pause_timer == 0 && preview->job == NULL && preview->sound.job == NULL;
}
