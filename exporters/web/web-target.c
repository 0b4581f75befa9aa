/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A folder that plays in a browser, as either machine. */
#include "exporters/web/web-target.h"

#include "exporters/web/game-file-writer.h"
#include "exporters/web/web-files.h"

#include <glib/gi18n.h>

/* A browser holds it several times over while it decodes it, and a phone's has little more to give. */
#define MAX_GAME_FILE_BYTES ((gint64) 128 * 1024 * 1024)

/* After the first, the choices are in the order of BlMachine. */
static const BlOption looks_like = {
  "machine",
  N_ ("Machine"),
  N_ ("The machine that the game looks and sounds like in the browser"),
  (const BlChoice[]){
      { "project", N_ ("The project’s") },
      { "amiga", N_ ("Amiga") },
      { "dos", N_ ("DOS") },
      { 0 },
  },
};

static const BlOption *const options[] = { &looks_like, &bl_test_keys_option, NULL };

static BlMachine
choose_machine (const BlExport *export)
{
  int choice = bl_option_get_number (options, export->options, &looks_like);

  return choice <= 0 ? export->project->machine : (BlMachine) (choice - 1);
}

BlProperties *
bl_web_options_for_machine (BlMachine machine)
{
  BlProperties *values = NULL;

  bl_properties_set (&values, looks_like.name, BL_PROPERTY_STRING, looks_like.choices[1 + machine].value);
  return values;
}

static gboolean
build (const BlExport *export, BlOutput *output, BlBudget *budget, BlTask *task, GError **error)
{
  BlExport untimed = *export;

  /* The machine's limits of time and memory do not hold here, so there is no frame to estimate. */
  untimed.bakes = NULL;

  g_autoptr (GBytes) file = bl_export_make_game_file (&untimed, choose_machine (export), task, error);

  if (file == NULL)
    return FALSE;
  bl_budget_add (budget, NULL,
                 (BlCost){ .id = "game-file",
                           .name = _ ("game file"),
                           .unit = _ ("bytes"),
                           .used = (gint64) g_bytes_get_size (file),
                           .limit = MAX_GAME_FILE_BYTES });
  bl_web_add_page (output, "", export);
  bl_web_add_game (output, file);
  return TRUE;
}

const BlTarget bl_web_target = {
  .name = "web",
  .label = N_ ("Web page"),
  .build = build,
  .options = options,
  .choose_machine = choose_machine,
  .page = BL_WEB_PAGE,
};
