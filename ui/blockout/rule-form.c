/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/blockout/rule-form.h"

#include "core/model/level/prefab.h"
#include "ui/blockout/current-blockout.h"
#include "ui/blockout/pattern-drawing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PLACE_PIXELS 24
#define TILE_PIXELS 32
#define TILES_HEIGHT 50
#define HINT_CHARACTERS 20
#define SPACING 8
#define INDEX_KEY "bl-index"

struct _BlRuleForm
{
  GtkBox parent;
  BlEditorState *state;
  int index;
  guint id; /* of the rule at that index */
  gboolean is_updating;

  /* Further changes of this spin button join the last undo step, while the project is `last_result`. */
  gpointer last_control;
  BlProject *last_result;

  GtkWidget *places[BL_PATTERN_PLACES];
  GtkDropDown *paint; /* each material, and then any material */
  GtkBox *tiles;
  GtkDropDown *prefab;
  GtkLabel *note;
  GtkSpinButton *chance;
  GtkCheckButton *mirrors[2];
  GtkDropDown *outside;
  GtkSpinButton *offset[2];
  GtkSpinButton *scatter[2];
};

G_DEFINE_FINAL_TYPE (BlRuleForm, bl_rule_form, GTK_TYPE_BOX)

static BlAutoRule *
begin (BlRuleForm *form, gpointer control)
{
  BlDocument *document = bl_editor_state_get_document (form->state);

  if (GTK_IS_SPIN_BUTTON (control) && control == form->last_control
      && form->last_result == bl_document_get_project (document)
      && bl_document_get_undo_label (document) != NULL)
    bl_document_amend (document);
  else
    bl_document_begin (document, _ ("Change Auto-tile Rule"));
  form->last_control = control;
  return bl_auto_tiler_edit_rule (bl_edit_current_auto_tiler (form->state), form->index);
}

static void
commit (BlRuleForm *form)
{
  bl_document_commit (bl_editor_state_get_document (form->state));
  bl_shared_set (&form->last_result, bl_editor_state_get_project (form->state));
}

static int
get_index (gpointer button)
{
  return GPOINTER_TO_INT (g_object_get_data (button, INDEX_KEY));
}

static void
place_clicked (GtkWidget *button, BlRuleForm *form)
{
  g_autoptr (GArray) ids = bl_list_materials (form->state, NULL);
  guint chosen = gtk_drop_down_get_selected (form->paint);
  gboolean is_material = chosen < ids->len;
  BlMatch wanted = { is_material ? BL_MATCH_MATERIAL : BL_MATCH_FILLED,
                     is_material ? g_array_index (ids, guint, chosen) : 0 };
  BlMatch refused = { is_material ? BL_MATCH_NOT_MATERIAL : BL_MATCH_EMPTY, wanted.material };
  BlMatch *place = &begin (form, button)->pattern[get_index (button)];

  *place = bl_match_equal (*place, wanted)    ? refused
           : bl_match_equal (*place, refused) ? (BlMatch){ BL_MATCH_ANY }
                                              : wanted;
  commit (form);
}

static void
place_cleared (GtkEventController *gesture, int presses, double x, double y, BlRuleForm *form)
{
  GtkWidget *button = gtk_event_controller_get_widget (gesture);

  begin (form, button)->pattern[get_index (button)] = (BlMatch){ BL_MATCH_ANY };
  commit (form);
}

static void
tile_clicked (GtkWidget *button, BlRuleForm *form)
{
  g_array_remove_index (begin (form, NULL)->tiles, get_index (button));
  commit (form);
}

static void
take_stamp (BlRuleForm *form, gboolean keeps_tiles)
{
  BlAutoRule *rule = begin (form, NULL);
  guint kept = keeps_tiles ? rule->tiles->len : 0;

  g_array_set_size (rule->tiles, kept);
  bl_auto_rule_add_stamp (rule, bl_editor_state_get_project (form->state),
                          bl_editor_state_get_stamp (form->state));
  if (rule->tiles->len > kept)
    commit (form);
  else
    {
      bl_document_cancel (bl_editor_state_get_document (form->state));
      bl_label_show (form->note, _ ("First pick tiles in the Tilesets panel."));
    }
}

static void
use_stamp (BlRuleForm *form)
{
  take_stamp (form, FALSE);
}

static void
add_stamp (BlRuleForm *form)
{
  take_stamp (form, TRUE);
}

static BlPoint
read_point (GtkSpinButton *const *fields)
{
  return (BlPoint){ gtk_spin_button_get_value_as_int (fields[0]),
                    gtk_spin_button_get_value_as_int (fields[1]) };
}

static void
setting_changed (gpointer control, gpointer data)
{
  BlRuleForm *form = data;

  if (form->is_updating || form->index < 0)
    return;

  g_autoptr (GArray) ids = bl_list_materials (form->state, NULL);
  int outside = (int) gtk_drop_down_get_selected (form->outside) + BL_OUTSIDE_NEAREST;
  guint prefab = gtk_drop_down_get_selected (form->prefab);
  BlAutoRule *rule = begin (form, control);

  rule->prefab =
      prefab == 0 ? 0 : bl_project_get_prefab (bl_editor_state_get_project (form->state), prefab - 1)->id;
  rule->chance = gtk_spin_button_get_value_as_int (form->chance);
  rule->flips = (gtk_check_button_get_active (form->mirrors[0]) ? BL_FLIP_HORIZONTAL : 0)
                | (gtk_check_button_get_active (form->mirrors[1]) ? BL_FLIP_VERTICAL : 0);
  rule->outside = outside < 0 ? outside : (int) g_array_index (ids, guint, outside);
  rule->offset = read_point (form->offset);
  rule->scatter = read_point (form->scatter);
  commit (form);
}

static GtkWidget *
make_picture_button (BlRuleForm *form, GtkWidget *picture, int index, GCallback clicked)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", picture, "has-frame", FALSE, "valign", GTK_ALIGN_START, NULL);

  gtk_widget_add_css_class (button, "pattern-place");
  g_object_set_data (G_OBJECT (button), INDEX_KEY, GINT_TO_POINTER (index));
  g_signal_connect (button, "clicked", clicked, form);
  return button;
}

static void
show_pattern (BlRuleForm *form, const BlProject *project, guint tileset, const BlAutoRule *rule)
{
  for (int i = 0; i < BL_PATTERN_PLACES; i++)
    {
      g_autofree char *wanted = bl_describe_match (project, tileset, rule->pattern[i]);
      g_autofree char *text =
          g_strdup_printf ("%d, %d: %s", bl_pattern_step (i).x, bl_pattern_step (i).y, wanted);

      bl_pattern_picture_show (gtk_button_get_child (GTK_BUTTON (form->places[i])), project, tileset,
                               &rule->pattern[i], 1);
      bl_widget_describe (form->places[i], text);
    }
}

GdkTexture *
bl_rule_result_picture_new (const BlProject *project, const BlAutoRule *rule, int side)
{
  const BlPrefab *prefab = bl_project_find_prefab (project, rule->prefab);

  if (prefab != NULL)
    return bl_auto_rule_can_place (bl_prefab_get_variation (prefab, 0))
               ? bl_level_thumbnail_new (project, bl_prefab_get_variation (prefab, 0), side)
               : NULL;
  return rule->tiles->len == 0 ? NULL : bl_tile_picture_new (project, bl_auto_rule_get_tile (rule, 0), side);
}

static void
show_tiles (BlRuleForm *form, const BlProject *project, const BlAutoRule *rule)
{
  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (form->tiles))) != NULL;)
    gtk_box_remove (form->tiles, old);
  for (guint i = 0; rule->prefab == 0 && i < rule->tiles->len; i++)
    {
      g_autoptr (GdkTexture) texture =
          bl_tile_picture_new (project, bl_auto_rule_get_tile (rule, i), TILE_PIXELS);
      g_autofree char *text =
          g_strdup_printf (_ ("Remove tile %u from the rule"), bl_auto_rule_get_tile (rule, i).tile);
      GtkWidget *button = make_picture_button (
          form, g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", TILE_PIXELS, NULL), (int) i,
          G_CALLBACK (tile_clicked));

      bl_widget_describe (button, text);
      gtk_box_append (form->tiles, button);
    }
}

static void
show_prefab (BlRuleForm *form, const BlProject *project, const BlAutoRule *rule)
{
  const BlPrefab *prefab = bl_project_find_prefab (project, rule->prefab);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *too_large =
      g_strdup_printf (_ ("Variations of over %d cells a side are left out."), BL_MAX_AUTO_PREFAB_SIDE);
  const char *note = prefab == NULL && rule->tiles->len == 0 ? _ ("The rule has no tiles yet.") : NULL;

  g_ptr_array_add (names, _ ("None"));
  for (guint i = 0; i < project->prefabs->len; i++)
    g_ptr_array_add (names, bl_project_get_prefab (project, i)->name);
  bl_drop_down_set_names (form->prefab, names, bl_project_prefab_index (project, rule->prefab) + 1);
  for (guint i = 0; prefab != NULL && i < prefab->variations->len; i++)
    note = bl_auto_rule_can_place (bl_prefab_get_variation (prefab, i)) ? note : too_large;
  bl_label_show (form->note, form->index < 0 ? NULL : note);
}

static void
show_materials (BlRuleForm *form, const BlAutoRule *rule, gboolean is_another_rule)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GArray) ids = bl_list_materials (form->state, names);
  BlMatch middle = rule->pattern[bl_pattern_place (0, 0)];
  guint paint = is_another_rule && bl_match_names_material (middle)
                    ? bl_find_listed_material (ids, middle.material)
                    : gtk_drop_down_get_selected (form->paint);

  g_ptr_array_add (names, _ ("Any material"));
  bl_drop_down_set_names (form->paint, names, paint < names->len ? paint : 0);
  g_ptr_array_set_size (names, (int) ids->len);
  g_ptr_array_insert (names, 0, _ ("Empty"));
  g_ptr_array_insert (names, 0, _ ("As at the edge"));
  bl_drop_down_set_names (
      form->outside, names,
      (rule->outside < 0 ? rule->outside : (int) bl_find_listed_material (ids, rule->outside))
          - BL_OUTSIDE_NEAREST);
}

static void
show_point (GtkSpinButton *const *fields, BlPoint point)
{
  gtk_spin_button_set_value (fields[0], point.x);
  gtk_spin_button_set_value (fields[1], point.y);
}

void
bl_rule_form_show (BlRuleForm *form, int index)
{
  const BlProject *project = bl_editor_state_get_project (form->state);
  const BlAutoTiler *tiler = bl_current_auto_tiler (form->state);
  g_autoptr (BlAutoRule) rule =
      index < 0 ? bl_auto_rule_new () : bl_shared_ref (bl_auto_tiler_get_rule (tiler, index));
  gboolean is_another_rule = index != form->index || rule->id != form->id;

  form->last_control = is_another_rule ? NULL : form->last_control;
  form->index = index;
  form->id = rule->id;
  form->is_updating = TRUE;
  gtk_widget_set_sensitive (GTK_WIDGET (form), index >= 0);
  show_pattern (form, project, index < 0 ? 0 : tiler->tileset, rule);
  show_materials (form, rule, is_another_rule);
  show_tiles (form, project, rule);
  show_prefab (form, project, rule);
  gtk_spin_button_set_value (form->chance, rule->chance);
  gtk_check_button_set_active (form->mirrors[0], (rule->flips & BL_FLIP_HORIZONTAL) != 0);
  gtk_check_button_set_active (form->mirrors[1], (rule->flips & BL_FLIP_VERTICAL) != 0);
  show_point (form->offset, rule->offset);
  show_point (form->scatter, rule->scatter);
  form->is_updating = FALSE;
}

static GtkDropDown *
make_list (const char *name)
{
  GtkDropDown *list = GTK_DROP_DOWN (gtk_drop_down_new_from_strings ((const char *[]){ NULL }));

  bl_drop_down_prepare (list, name);
  return list;
}

static GtkWidget *
make_pattern_row (BlRuleForm *form)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, NULL);
  GtkBox *side = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING,
                               "hexpand", TRUE, NULL);
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());

  for (int i = 0; i < BL_PATTERN_PLACES; i++)
    {
      GtkEventController *clear = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

      form->places[i] =
          make_picture_button (form, bl_pattern_picture_new (PLACE_PIXELS), i, G_CALLBACK (place_clicked));
      g_signal_connect (clear, "pressed", G_CALLBACK (place_cleared), form);
      gtk_widget_add_controller (form->places[i], clear);
      gtk_grid_attach (grid, form->places[i], i % BL_PATTERN_SIDE, i / BL_PATTERN_SIDE, 1, 1);
    }
  gtk_widget_add_css_class (form->places[bl_pattern_place (0, 0)], "middle");
  form->paint = make_list (_ ("Material to put in the pattern"));
  gtk_box_append (side, GTK_WIDGET (form->paint));
  gtk_box_append (
      side,
      g_object_new (
          GTK_TYPE_LABEL, "label",
          _ ("Click a place once for this material, twice for anything else. The middle cell gets the tile."),
          "wrap", TRUE, "xalign", 0.0, "width-chars", HINT_CHARACTERS, "max-width-chars", HINT_CHARACTERS,
          "css-classes", (const char *[]){ "dim-label", NULL }, NULL));
  gtk_box_append (row, GTK_WIDGET (grid));
  gtk_box_append (row, GTK_WIDGET (side));
  return GTK_WIDGET (row);
}

static void
add_point_fields (BlRuleForm *form, GtkGrid *fields, const char *label, const char *const *names, int least,
                  GtkSpinButton **spins)
{
  GtkBox *row = bl_fields_add (fields, label, bl_row_new ());

  gtk_box_set_homogeneous (row, TRUE);
  for (int axis = 0; axis < 2; axis++)
    {
      spins[axis] = bl_control_watch (gtk_spin_button_new_with_range (least, BL_MAX_CELL_OFFSET, 1),
                                      setting_changed, form);
      bl_widget_describe (spins[axis], names[axis]);
      gtk_box_append (row, GTK_WIDGET (spins[axis]));
    }
}

static void
add_result_fields (BlRuleForm *form, GtkGrid *fields)
{
  GtkBox *buttons = bl_row_new ();

  form->tiles = g_object_new (GTK_TYPE_BOX, NULL);
  bl_fields_add (fields, _ ("Tiles"),
                 g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", form->tiles, "vscrollbar-policy",
                               GTK_POLICY_NEVER, "height-request", TILES_HEIGHT, "has-frame", TRUE, NULL));
  bl_row_add_button (buttons, _ ("_Use the Stamp"), G_CALLBACK (use_stamp), form);
  bl_row_add_button (buttons, _ ("_Add the Stamp"), G_CALLBACK (add_stamp), form);
  gtk_widget_set_halign (bl_fields_add (fields, NULL, buttons), GTK_ALIGN_END);
  form->prefab = bl_control_watch (bl_fields_add (fields, _ ("Or a _prefab"), make_list (_ ("Prefab"))),
                                   setting_changed, form);
}

static void
add_setting_fields (BlRuleForm *form, GtkGrid *fields)
{
  const char *const labels[] = { _ ("Left–right"), _ ("Up–down") };

  form->chance = bl_control_watch (bl_fields_add_number (fields, _ ("_Chance, %"), 0, BL_ALWAYS, BL_ALWAYS),
                                   setting_changed, form);

  GtkBox *mirrors = bl_fields_add (fields, _ ("Mirrored too"), bl_row_new ());

  for (int axis = 0; axis < 2; axis++)
    {
      form->mirrors[axis] =
          bl_control_watch (gtk_check_button_new_with_label (labels[axis]), setting_changed, form);
      gtk_box_append (mirrors, GTK_WIDGET (form->mirrors[axis]));
    }
  form->outside =
      bl_control_watch (bl_fields_add (fields, _ ("_Outside"), make_list (_ ("What lies outside the level"))),
                        setting_changed, form);
  add_point_fields (form, fields, _ ("Offset"),
                    (const char *[]){ _ ("Offset across, in pixels"), _ ("Offset down, in pixels") },
                    -BL_MAX_CELL_OFFSET, form->offset);
  add_point_fields (
      form, fields, _ ("Scatter"),
      (const char *[]){ _ ("Random offset across, in pixels"), _ ("Random offset down, in pixels") }, 0,
      form->scatter);
}

static void
bl_rule_form_finalize (GObject *object)
{
  BlRuleForm *form = BL_RULE_FORM (object);

  g_object_unref (form->state);
  bl_shared_unref (form->last_result);
  G_OBJECT_CLASS (bl_rule_form_parent_class)->finalize (object);
}

static void
bl_rule_form_class_init (BlRuleFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = bl_rule_form_finalize;
}

static void
bl_rule_form_init (BlRuleForm *form)
{
  GtkGrid *fields = bl_fields_new ();

  form->index = -1;
  bl_fields_add (fields, NULL, make_pattern_row (form));
  add_result_fields (form, fields);
  add_setting_fields (form, fields);
  form->note = bl_fields_add_note (fields, "");
  gtk_label_set_max_width_chars (form->note, HINT_CHARACTERS);
  gtk_box_append (GTK_BOX (form), GTK_WIDGET (fields));
}

BlRuleForm *
bl_rule_form_new (BlEditorState *state)
{
  BlRuleForm *form = g_object_new (BL_TYPE_RULE_FORM, "css-classes",
                                   (const char *[]){ "panel-bar", "dense", NULL }, "hexpand", FALSE, NULL);

  form->state = g_object_ref (state);
  return form;
}
