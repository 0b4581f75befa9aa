/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/budget/analysis-view.h"

#include "core/base/error.h"
#include "core/model/project/hardware-names.h"
#include "ui/canvas/canvas.h"

#include <glib/gi18n.h>

#define SPACING 6
#define MOST_PROBLEMS 12
#define TIGHT_SHARE 0.9
#define KILOBYTE 1024

typedef struct
{
  BlWindow *window;
  BlProblem place; /* without its text */
} Destination;

typedef struct
{
  BlWindow *window;
  GtkBox *box;
  GtkGrid *grid;
  int rows;
} Builder;

static GtkWidget *
make_label (const char *text, float xalign, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
make_line (const char *icon, const char *icon_style, GtkWidget *label)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (image, icon_style);
  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE,
                NULL);
  gtk_box_append (GTK_BOX (line), image);
  gtk_box_append (GTK_BOX (line), label);
  return line;
}

/* The analysis can be some edits old, so its level or layer may be gone. Returns whether both are still
 * there. */
static gboolean
go_to (const Destination *destination)
{
  BlWindow *window = destination->window;
  BlProblem place = destination->place; /* copied, since changing level destroys the button */
  BlEditorState *state = bl_window_get_state (window);
  BlPoint middle = { place.pixels.x + place.pixels.width / 2, place.pixels.y + place.pixels.height / 2 };

  if (place.level >= (int) bl_editor_state_get_project (state)->levels->len)
    return FALSE;
  if (place.level != (int) bl_editor_state_get_level_index (state))
    bl_editor_state_set_level_index (state, place.level);

  gboolean has_layer = bl_level_find_layer (bl_editor_state_get_level (state), place.layer_id) >= 0;

  if (has_layer)
    bl_editor_state_set_layer_id (state, place.layer_id);
  if (bl_rect_is_empty (place.pixels))
    return has_layer;
  bl_preview_centre_on (bl_window_get_preview (window), middle);
  bl_canvas_centre_on_layer (BL_CANVAS (bl_window_get_canvas (window)), middle);
  return has_layer;
}

static void
make_scenery (const Destination *destination)
{
  GActionGroup *window = G_ACTION_GROUP (destination->window);

  if (go_to (destination))
    g_action_group_activate_action (window, "make-scenery", NULL);
}

static void
free_destination (gpointer destination, GClosure *closure)
{
  g_free (destination);
}

static GtkWidget *
add_button (const Builder *builder, GtkWidget *child, const char *tooltip, GCallback clicked, BlProblem place)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "focus-on-click", FALSE, "has-frame",
                                    FALSE, "tooltip-text", tooltip, NULL);
  Destination destination = { builder->window, place };

  g_signal_connect_data (button, "clicked", clicked, g_memdup2 (&destination, sizeof destination),
                         free_destination, G_CONNECT_SWAPPED);
  gtk_box_append (builder->box, button);
  return button;
}

static void
add_link (const Builder *builder, GtkWidget *line, const char *text, BlProblem place)
{
  GtkWidget *button = add_button (builder, line, _ ("Go there"), G_CALLBACK (go_to), place);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static void
add_problems (const Builder *builder, const BlBudgetAnalysis *analysis, gboolean errors)
{
  for (guint i = 0; i < MIN (analysis->problems->len, MOST_PROBLEMS); i++)
    {
      BlProblem problem = g_array_index (analysis->problems, BlProblem, i);

      if (problem.is_error != errors)
        continue;

      GtkWidget *line = make_line (errors ? "dialog-error-symbolic" : "dialog-warning-symbolic",
                                   errors ? "error" : "warning", make_label (problem.text, 0, NULL));

      if (problem.level >= 0)
        add_link (builder, line, problem.text, problem);
      else
        gtk_box_append (builder->box, line);
    }
  if (errors || analysis->problems->len <= MOST_PROBLEMS)
    return;

  g_autofree char *more = g_strdup_printf (_ ("More warnings: %u"), analysis->problems->len - MOST_PROBLEMS);

  gtk_box_append (builder->box, make_line (NULL, "warning", make_label (more, 0, "dim-label")));
}

static void
add_offer (const Builder *builder, const BlBudgetAnalysis *analysis)
{
  guint count = analysis->level->offset_cells;
  g_autofree char *text = g_strdup_printf (
      ngettext ("Turn Its %u Offset Cell into an Actor", "Turn Its %u Offset Cells into Actors", count),
      count);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, NULL);
  GtkWidget *button = add_button (
      builder, label, _ ("A scenery actor is stored once, wherever it stands, and costs time instead"),
      G_CALLBACK (make_scenery),
      (BlProblem){ .level = (int) analysis->level_index, .layer_id = analysis->level->costliest.layer->id });

  gtk_button_set_has_frame (GTK_BUTTON (button), TRUE);
  gtk_widget_add_css_class (button, "offer");
}

/* Adds a row with a name, a bar and a value, and frees `value` and `details`. Without a `limit` there is no
 * bar. `excess` is the style class of a bar that is over its limit. */
static void
add_gauge (Builder *builder, const char *name, double used, double limit, const char *excess, char *value,
           char *details)
{
  GtkWidget *cells[] = { make_label (name, 0, NULL), gtk_progress_bar_new (),
                         make_label (value, 1, "numeric") };

  gtk_label_set_wrap (GTK_LABEL (cells[0]), TRUE);
  g_object_set (cells[1], "fraction", CLAMP (used / MAX (limit, 1), 0, 1), "hexpand", TRUE, "valign",
                GTK_ALIGN_CENTER, "visible", limit != 0, NULL);
  if (used > TIGHT_SHARE * limit)
    gtk_widget_add_css_class (cells[1], used > limit ? excess : "tight");
  gtk_accessible_update_property (GTK_ACCESSIBLE (cells[1]), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      gtk_widget_set_tooltip_text (cells[i], details);
      gtk_grid_attach (builder->grid, cells[i], (int) i, builder->rows, 1, 1);
    }
  builder->rows++;
  g_free (value);
  g_free (details);
}

static void
add_costs (Builder *builder, const BlBudgetAnalysis *analysis)
{
  for (guint i = 0; i < analysis->report->budget->len; i++)
    {
      const BlCost *cost = &g_array_index (analysis->report->budget, BlCost, i);
      long used = (long) cost->used;
      long limit = (long) cost->limit;

      if (cost->level != NULL && !g_str_equal (cost->level, analysis->level->level->name))
        continue;
      add_gauge (builder, cost->name, used, limit, "over",
                 g_str_equal (cost->unit, _ ("bytes")) ? g_strdup_printf (
                     _ ("%ldK of %ldK"), (used + KILOBYTE - 1) / KILOBYTE, limit / KILOBYTE)
                                                       : g_strdup_printf (_ ("%ld of %ld"), used, limit),
                 g_strdup_printf (_ ("%s: %ld of %ld %s"), cost->name, used, limit, cost->unit));
    }
}

/* They share a row, since they are seldom large. */
static void
add_memory_parts (Builder *builder, const BlLevelBudget *level)
{
  GString *details = g_string_new (_ ("These are part of the memory above:"));
  long sum = 0;

  for (const BlMemoryPart *part = level->memory; part != level->memory + BL_MEMORY_PARTS; part++)
    {
      g_string_append_c (details, '\n');
      g_string_append_printf (details, _ ("%s: %ld bytes"), _ (part->name), (long) part->bytes);
      sum += (long) part->bytes;
    }
  add_gauge (builder, _ ("actors and text"), 0, 0, NULL,
             g_strdup_printf (_ ("%ldK"), (sum + KILOBYTE - 1) / KILOBYTE), g_string_free (details, FALSE));
}

static void
add_display_parts (Builder *builder, const BlLevelBudget *level)
{
  for (const BlMemoryPart *part = level->display_memory; part != level->display_memory + BL_DISPLAY_PARTS;
       part++)
    if (part->bytes != 0)
      add_gauge (builder, _ (part->name), 0, 0, NULL,
                 g_strdup_printf (_ ("%ldK"), (long) (part->bytes + KILOBYTE - 1) / KILOBYTE),
                 g_strdup_printf (_ ("This is part of the memory above: %ld bytes"), (long) part->bytes));
}

static void
add_sound (Builder *builder, const BlSoundLoad *sound)
{
  long sum = (long) (sound->tune_samples + sound->streams + sound->effects);

  if (sum > 0)
    add_gauge (builder, _ ("sound"), 0, 0, NULL,
               g_strdup_printf (_ ("%ldK"), (sum + KILOBYTE - 1) / KILOBYTE),
               g_strdup_printf (_ ("These are part of the memory above:\nthe tunes’ samples: %ld bytes\n"
                                   "their streams: %ld bytes\neffects: %ld bytes"),
                                (long) sound->tune_samples, (long) sound->streams, (long) sound->effects));
}

static void
add_art (Builder *builder, const BlLevelBudget *level)
{
  const char *dual_names[] = { _ ("colours behind"), _ ("colours in front") };

  for (guint i = 0; i < MIN ((guint) level->bank_count, G_N_ELEMENTS (dual_names)); i++)
    add_gauge (builder, level->bank_count == 1 ? _ ("colours") : dual_names[i], level->colours[i].used,
               level->colours[i].limit, "tight",
               g_strdup_printf (_ ("%d of %d"), level->colours[i].used, level->colours[i].limit),
               g_strdup (_ ("Past the limit, the closest colours are merged")));
  if (level->sprite_colours.used > 0)
    add_gauge (builder, _ ("sprite colours"), level->sprite_colours.used, level->sprite_colours.limit,
               "tight",
               g_strdup_printf (_ ("%d of %d"), level->sprite_colours.used, level->sprite_colours.limit),
               g_strdup (_ ("The actors that are hardware sprites share these, and none is merged")));
  add_gauge (builder, _ ("baked tiles"), 0, 0, NULL, g_strdup_printf ("%u", level->tiles),
             g_strdup (_ ("The different 16×16 tiles that the layers flatten into")));
}

static void
add_worst_frame (Builder *builder, const BlBudgetAnalysis *analysis)
{
  const BlWorstFrame *worst = &analysis->level->worst;
  const BlComputer *computers = bl_hardware_computers (worst->computer->hardware);
  const char *excuse = bl_level_budget_excuse (analysis->level);
  BlPoint cell = bl_level_budget_worst_cell (analysis->level);
  g_autofree char *text = g_strdup_printf (_ ("The worst frame is around cell %d, %d"), cell.x, cell.y);
  g_autofree char *unreached = bl_level_budget_describe_unreached (analysis->level);

  for (int i = 0; computers[i].id != NULL; i++)
    {
      g_autofree char *name = g_strdup_printf (_ ("frame, %s"), computers[i].name);

      add_gauge (builder, name, worst->times[i], bl_computer_frame (&computers[i]), "tight",
                 g_strdup_printf (_ ("%.0f%%"), 100 * worst->times[i] / bl_computer_frame (&computers[i])),
                 g_strdup_printf (_ ("The worst frame takes about %.0f of %d %s"), worst->times[i],
                                  bl_computer_frame (&computers[i]), _ (computers[i].unit)));
    }
  add_link (builder, make_line ("find-location-symbolic", "dim-label", make_label (text, 0, NULL)), text,
            (BlProblem){ .level = (int) analysis->level_index, .pixels = worst->view });
  if (excuse != NULL)
    gtk_box_append (builder->box, make_line (NULL, "dim-label", make_label (excuse, 0, "dim-label")));
  if (unreached != NULL)
    add_link (builder, make_line ("find-location-symbolic", "dim-label", make_label (unreached, 0, NULL)),
              unreached,
              (BlProblem){ .level = (int) analysis->level_index, .pixels = worst->unreached_view });
}

/* Adds what the bake chose, or else its advice, under a heading. */
static void
add_notes (const Builder *builder, const GArray *notes, gboolean are_used)
{
  gboolean is_first = TRUE;

  for (guint i = 0; i < notes->len; i++)
    {
      const BlTechniqueNote *note = &g_array_index (notes, BlTechniqueNote, i);

      if (!note->is_used != !are_used)
        continue;
      if (is_first)
        gtk_box_append (builder->box, make_label (are_used ? _ ("Chosen for this level") : _ ("Advice"), 0,
                                                  "notes-heading"));
      is_first = FALSE;
      gtk_box_append (builder->box,
                      make_line (are_used ? "emblem-system-symbolic" : "dialog-information-symbolic",
                                 are_used ? "dim-label" : "advice", make_label (note->text, 0, NULL)));
    }
}

static GtkWidget *
make_heading (BlMachine machine, const BlBudgetAnalysis *analysis)
{
  const char *name = analysis == NULL
                         ? bl_machine_info (machine)->name
                         : bl_hardware_get_name (bl_project_hardware (analysis->project, machine));
  const GError *problem = analysis == NULL ? NULL : analysis->report->problem;
  g_autofree char *text = analysis == NULL  ? g_strdup_printf (_ ("%s: working it out…"), name)
                          : problem == NULL ? g_strdup_printf (_ ("%s: fits"), name)
                          : g_error_matches (problem, BL_ERROR, BL_ERROR_DOES_NOT_FIT)
                              ? g_strdup_printf (_ ("%s: will not fit"), name)
                              : g_strdup_printf (_ ("%s: cannot be exported"), name);

  return make_line (analysis == NULL  ? NULL
                    : problem == NULL ? "object-select-symbolic"
                                      : "action-unavailable-symbolic",
                    problem == NULL ? "success" : "error", make_label (text, 0, "heading"));
}

GtkWidget *
bl_analysis_view_new (BlWindow *window, BlMachine machine, const BlBudgetAnalysis *analysis)
{
  GtkWidget *view = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Builder builder = { window, GTK_BOX (view) };

  gtk_widget_add_css_class (view, "analysis");
  gtk_widget_set_name (view, bl_machine_info (machine)->id);
  gtk_box_append (builder.box, make_heading (machine, analysis));
  if (analysis == NULL)
    return view;
  add_problems (&builder, analysis, TRUE);
  if (analysis->level != NULL)
    {
      if (analysis->level->offset_cells > 0)
        add_offer (&builder, analysis);
      builder.grid = g_object_new (GTK_TYPE_GRID, "column-spacing", SPACING, "row-spacing", 2, NULL);
      gtk_box_append (builder.box, GTK_WIDGET (builder.grid));
      add_art (&builder, analysis->level);
      add_costs (&builder, analysis);
      add_memory_parts (&builder, analysis->level);
      add_display_parts (&builder, analysis->level);
      add_sound (&builder, &analysis->level->sound);
      add_worst_frame (&builder, analysis);
    }
  add_problems (&builder, analysis, FALSE);
  if (analysis->level != NULL)
    {
      add_notes (&builder, analysis->level->notes, TRUE);
      add_notes (&builder, analysis->level->notes, FALSE);
    }
  return view;
}
