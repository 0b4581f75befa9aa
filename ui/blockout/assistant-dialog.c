/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The assistant, which makes a material's rules from the stamp or from a terrain set, and shows a sample. */
#include "core/edit/art/wang-edits.h"
#include "core/edit/blockout/assistant.h"
#include "core/edit/blockout/rule-sample.h"
#include "ui/blockout/blockout-dialogs.h"
#include "ui/blockout/current-blockout.h"
#include "ui/blockout/pattern-drawing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define SAMPLE_PIXELS 224
#define SPACING 18
#define FIELDS_WIDTH 380

static const char *const layout_labels[BL_EXAMPLE_LAYOUTS] = {
  [BL_EXAMPLE_SHAPE] = N_ ("A shape: block, row or column"),
  [BL_EXAMPLE_INNER_CORNERS] = N_ ("3×3, and inner corners"),
  [BL_EXAMPLE_STRIPS] = N_ ("3×3, a column and a row"),
  [BL_EXAMPLE_RANDOM] = N_ ("A random fill"),
  [BL_EXAMPLE_SPRINKLED] = N_ ("Details inside it"),
  [BL_EXAMPLE_ON_TOP] = N_ ("Details on top of it"),
  [BL_EXAMPLE_BELOW] = N_ ("Details under it"),
};

typedef struct
{
  BlEditorState *state;
  BlForm *form;
  gboolean is_updating;
  BlExampleLayout layouts[BL_EXAMPLE_LAYOUTS]; /* those that fit the stamp, as they are listed */

  GtkDropDown *material;
  GtkDropDown *source; /* the stamp, and then each terrain set */
  GtkDropDown *layout;
  GtkDropDown *terrain;
  GtkDropDown *beside;
  GtkDropDown *layer; /* each auto layer, and then a new one */
  GtkCheckButton *joins;
  GtkCheckButton *replaces;
  GtkLabel *note;
  GtkPicture *sample;
} Dialog;

static const BlProject *
get_project (const Dialog *dialog)
{
  return bl_editor_state_get_project (dialog->state);
}

static guint
get_set_number (const Dialog *dialog)
{
  return gtk_drop_down_get_selected (dialog->source) - 1;
}

/* Returns NULL if the tiles come from the stamp. */
static const BlWangSet *
get_set (const Dialog *dialog)
{
  guint tileset, index;

  return gtk_drop_down_get_selected (dialog->source) == 0
             ? NULL
             : bl_project_find_wang_set (get_project (dialog), get_set_number (dialog), &tileset, &index);
}

static BlExampleLayout
get_layout (const Dialog *dialog)
{
  return get_set (dialog) != NULL ? BL_EXAMPLE_SHAPE
                                  : dialog->layouts[gtk_drop_down_get_selected (dialog->layout)];
}

static guint
get_material (const Dialog *dialog)
{
  g_autoptr (GArray) ids = bl_list_materials (dialog->state, NULL);

  return g_array_index (ids, guint, gtk_drop_down_get_selected (dialog->material));
}

/* Returns NULL for a new layer. */
static const BlLayer *
get_layer (const Dialog *dialog)
{
  g_autoptr (GPtrArray) layers = bl_list_current_auto_layers (dialog->state);
  guint chosen = gtk_drop_down_get_selected (dialog->layer);

  return chosen < layers->len ? layers->pdata[chosen] : NULL;
}

static GPtrArray *
make_rules (const Dialog *dialog)
{
  BlAssistantOptions options = { get_material (dialog), gtk_check_button_get_active (dialog->joins) };
  const BlWangSet *set = get_set (dialog);

  if (set == NULL)
    return bl_auto_rules_from_example (get_project (dialog), bl_editor_state_get_stamp (dialog->state),
                                       get_layout (dialog), options);
  if (set->terrains->len == 0)
    return bl_shared_list_new ();
  return bl_auto_rules_from_terrain (get_project (dialog), get_set_number (dialog),
                                     gtk_drop_down_get_selected (dialog->terrain) + 1,
                                     gtk_drop_down_get_selected (dialog->beside), options);
}

static void
show_field (gpointer control, gboolean is_shown)
{
  gtk_widget_set_visible (control, is_shown);
  gtk_widget_set_visible (gtk_widget_get_prev_sibling (control), is_shown);
}

static void
show_sample (const Dialog *dialog, const GPtrArray *rules)
{
  g_autoptr (BlProject) sample = bl_auto_rules_make_sample (
      get_project (dialog), bl_current_materials (dialog->state), get_material (dialog), rules,
      rules->len == 0 || bl_example_layout_is_decoration (get_layout (dialog)));
  g_autoptr (GdkTexture) texture =
      bl_level_thumbnail_new (sample, bl_project_get_level (sample, 0), SAMPLE_PIXELS);

  gtk_picture_set_paintable (dialog->sample, GDK_PAINTABLE (texture));
}

static void
update (Dialog *dialog)
{
  const BlProject *project = get_project (dialog);
  g_autoptr (GPtrArray) rules = make_rules (dialog);
  const BlLayer *layer = get_layer (dialog);
  guint tiler = layer == NULL ? 0 : layer->auto_layer->tiler;
  gboolean has_set = get_set (dialog) != NULL;
  gboolean has_old_rules =
      tiler != 0
      && bl_auto_tiler_count_plain_rules (bl_project_find_auto_tiler (project, tiler), get_material (dialog))
             > 0;

  show_field (dialog->layout, !has_set);
  show_field (dialog->terrain, has_set);
  show_field (dialog->beside, has_set);
  gtk_widget_set_sensitive (GTK_WIDGET (dialog->joins), get_layout (dialog) < BL_EXAMPLE_RANDOM);
  gtk_widget_set_sensitive (GTK_WIDGET (dialog->replaces),
                            has_old_rules && !bl_example_layout_is_decoration (get_layout (dialog)));
  bl_label_show (dialog->note, bl_project_count_auto_layers (project, tiler) > 1
                                   ? _ ("Other layers or levels share these rules, and will change too.")
                                   : NULL);
  bl_form_set_problem (dialog->form, rules->len > 0 ? NULL
                                     : has_set
                                         ? _ ("The set has no tiles for these terrains.")
                                         : _ ("First drag over the example tiles in the Tilesets panel, or "
                                              "right-drag over them on the canvas."));
  show_sample (dialog, rules);
}

static void
list_terrains (Dialog *dialog, const BlWangSet *set, guint chosen)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < set->terrains->len; i++)
    g_ptr_array_add (names, g_array_index (set->terrains, BlWangTerrain, i).name);
  bl_drop_down_set_names (dialog->terrain, names, chosen);
  g_ptr_array_insert (names, 0, _ ("Nothing"));
  bl_drop_down_set_names (
      dialog->beside, names,
      bl_terrain_guess_neighbour (get_project (dialog), get_set_number (dialog), chosen + 1));
}

static void
control_changed (gpointer control, gpointer data)
{
  Dialog *dialog = data;
  const BlWangSet *set = get_set (dialog);

  if (dialog->is_updating)
    return;
  dialog->is_updating = TRUE;
  if (set != NULL && (control == dialog->source || control == dialog->terrain))
    list_terrains (dialog, set, control == dialog->source ? 0 : gtk_drop_down_get_selected (dialog->terrain));
  /* A cell holds one tile, so details inside a material need a layer over its own tiles. */
  if (control == dialog->layout && get_layout (dialog) == BL_EXAMPLE_SPRINKLED
      && gtk_drop_down_get_selected (dialog->layer) == 0)
    gtk_drop_down_set_selected (dialog->layer,
                                g_list_model_get_n_items (gtk_drop_down_get_model (dialog->layer)) - 1);
  dialog->is_updating = FALSE;
  update (dialog);
}

static gboolean
apply (gpointer window, BlForm *form, gpointer data)
{
  const Dialog *dialog = data;
  BlEditorState *state = dialog->state;
  g_autoptr (GPtrArray) rules = make_rules (dialog);
  guint material = get_material (dialog);
  guint id = get_layer (dialog) == NULL ? 0 : get_layer (dialog)->id;
  guint blockout = bl_current_blockout (state)->id;
  gboolean replaces = !bl_example_layout_is_decoration (get_layout (dialog))
                      && gtk_check_button_get_active (dialog->replaces);
  g_autoptr (GError) error = NULL;
  BlProject *project = bl_document_begin (bl_window_get_document (window), _ ("Auto-tile"));

  if (id == 0)
    id = bl_project_add_auto_layer (project, bl_editor_state_get_level_index (state), blockout, 0, &error);
  if (id != 0)
    {
      const BlLevel *level = bl_editor_state_get_level (state);
      guint tiler = bl_level_get_layer (level, bl_level_find_layer (level, id))->auto_layer->tiler;

      bl_auto_tiler_take_rules (
          bl_project_edit_auto_tiler (project, bl_project_auto_tiler_index (project, tiler)), rules, material,
          replaces, &error);
    }
  if (bl_window_end_command (window, error))
    bl_choose_material (state, material);
  return TRUE;
}

static GtkDropDown *
add_choice (Dialog *dialog, GtkGrid *fields, const char *label, GPtrArray *names, guint chosen)
{
  g_ptr_array_add (names, NULL);

  GtkDropDown *choice = bl_fields_add_choice (fields, label, (const char *const *) names->pdata, chosen);

  g_ptr_array_set_size (names, 0);
  return bl_control_watch (choice, control_changed, dialog);
}

static void
add_source_fields (Dialog *dialog, GtkGrid *fields, GPtrArray *names)
{
  const BlGrid *stamp = bl_editor_state_get_stamp (dialog->state);
  g_autofree char *picked = g_strdup_printf (_ ("The stamp, %d×%d"), stamp->width, stamp->height);
  guint tileset, index, guess = 0;

  g_ptr_array_add (names, picked);
  for (const BlWangSet *set;
       (set = bl_project_find_wang_set (get_project (dialog), names->len - 1, &tileset, &index)) != NULL;)
    g_ptr_array_add (names, set->name);
  dialog->source = add_choice (dialog, fields, _ ("Tiles _from"), names, 0);
  for (BlExampleLayout layout = 0; layout < BL_EXAMPLE_LAYOUTS; layout++)
    if (bl_example_layout_fits (layout, stamp))
      {
        guess = layout == bl_example_layout_guess (get_project (dialog), stamp) ? names->len : guess;
        dialog->layouts[names->len] = layout;
        g_ptr_array_add (names, _ (layout_labels[layout]));
      }
  dialog->layout = add_choice (dialog, fields, _ ("They a_re"), names, guess);
  dialog->terrain = add_choice (dialog, fields, _ ("T_errain"), names, 0);
  dialog->beside = add_choice (dialog, fields, _ ("_Beside"), names, 0);
}

static GtkGrid *
make_fields (Dialog *dialog)
{
  GtkGrid *fields = bl_fields_new ();
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GArray) ids = bl_list_materials (dialog->state, names);
  g_autoptr (GPtrArray) layers = bl_list_current_auto_layers (dialog->state);
  guint chosen = 0;

  dialog->material = add_choice (dialog, fields, _ ("_Material"), names,
                                 bl_find_listed_material (ids, bl_current_material (dialog->state)));
  add_source_fields (dialog, fields, names);
  for (guint i = 0; i < layers->len; i++)
    g_ptr_array_add (names, ((const BlLayer *) layers->pdata[i])->name);
  g_ptr_array_add (names, _ ("A new layer"));
  g_ptr_array_find (layers, bl_current_auto_layer (dialog->state), &chosen);
  dialog->layer = add_choice (dialog, fields, _ ("_Layer"), names, chosen);
  dialog->joins = bl_control_watch (
      bl_fields_add_check (fields, _ ("_No edges against other materials"), FALSE), control_changed, dialog);
  dialog->replaces = bl_fields_add_check (fields, _ ("Re_place the material’s rules"), TRUE);
  dialog->note = bl_fields_add_note (fields, "");
  gtk_widget_set_size_request (GTK_WIDGET (fields), FIELDS_WIDTH, -1);
  return fields;
}

void
bl_assistant_dialog_open (BlWindow *window)
{
  Dialog *dialog = g_new0 (Dialog, 1);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, NULL);

  dialog->state = bl_window_get_state (window);
  dialog->form = bl_form_new (window, _ ("Auto-tile a Material"), _ ("M_ake Rules"));
  dialog->sample = g_object_new (GTK_TYPE_PICTURE, "can-shrink", FALSE, "valign", GTK_ALIGN_START,
                                 "alternative-text", _ ("A sample of the result"), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (dialog->sample), "frame");
  gtk_box_append (row, GTK_WIDGET (make_fields (dialog)));
  gtk_box_append (row, GTK_WIDGET (dialog->sample));
  bl_fields_add (bl_form_get_fields (dialog->form), NULL, row);
  bl_form_on_accept (dialog->form, apply, dialog, g_free);
  update (dialog);
  gtk_window_present (GTK_WINDOW (dialog->form));
}
