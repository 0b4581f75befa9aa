/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window that lists the current auto layer's rules, beside the form for the chosen one. */
#include "ui/blockout/blockout-dialogs.h"
#include "ui/blockout/current-blockout.h"
#include "ui/blockout/pattern-drawing.h"
#include "ui/blockout/rule-form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form.h"
#include "ui/widgets/list-input.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define WINDOW_KEY "bl-rule-window"
#define PATTERN_PIXELS 40
#define RESULT_PIXELS 32
#define LIST_WIDTH 200
#define SPACING 6

#define BL_TYPE_RULE_WINDOW (bl_rule_window_get_type ())
G_DECLARE_FINAL_TYPE (BlRuleWindow, bl_rule_window, BL, RULE_WINDOW, GtkWindow)

struct _BlRuleWindow
{
  GtkWindow parent;
  BlEditorState *state;
  gboolean is_updating;
  guint rule; /* the id of the chosen one */

  GtkDropDown *layers;
  GtkListBox *list;
  GtkWidget *add;
  GtkWidget *copy;
  GtkWidget *raise;
  GtkWidget *lower;
  GtkWidget *remove;
  GtkSpinButton *seed;
  BlRuleForm *form;
};

G_DEFINE_FINAL_TYPE (BlRuleWindow, bl_rule_window, GTK_TYPE_WINDOW)

/* Returns -1 if there is no rule. */
static int
get_index (BlRuleWindow *window)
{
  const BlAutoTiler *tiler = bl_current_auto_tiler (window->state);

  return tiler == NULL || tiler->rules->len == 0 ? -1
                                                 : MAX (bl_auto_tiler_rule_index (tiler, window->rule), 0);
}

static BlAutoTiler *
begin (BlRuleWindow *window, const char *label)
{
  bl_widget_finish_typing (window);
  bl_document_begin (bl_editor_state_get_document (window->state), label);
  return bl_edit_current_auto_tiler (window->state);
}

static void
commit (BlRuleWindow *window)
{
  bl_document_commit (bl_editor_state_get_document (window->state));
}

static void
enabled_toggled (gpointer check, gpointer unused)
{
  BlRuleWindow *window = BL_RULE_WINDOW (gtk_widget_get_root (check));
  int index =
      gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (check, GTK_TYPE_LIST_BOX_ROW)));
  gboolean is_enabled = gtk_check_button_get_active (check);

  if (window->is_updating)
    return;
  bl_auto_tiler_edit_rule (begin (window, _ ("Change Auto-tile Rule")), index)->is_enabled = is_enabled;
  commit (window);
}

static GtkWidget *
make_row (void)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "margin-top", 2, "margin-bottom", 2, NULL);
  GtkWidget *check = bl_control_watch (gtk_check_button_new (), enabled_toggled, NULL);

  bl_widget_describe (check, _ ("Use this rule"));
  gtk_box_append (box, check);
  gtk_box_append (box, bl_pattern_picture_new (PATTERN_PIXELS));
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "pixel-size", RESULT_PIXELS, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
}

static char *
summarise_rule (const BlAutoRule *rule)
{
  GString *text = g_string_new (NULL);

  if (rule->prefab == 0 && rule->tiles->len > 1)
    g_string_append_printf (text, "×%u ", rule->tiles->len);
  if (rule->flips != 0)
    g_string_append_printf (text, "%s%s ", rule->flips & BL_FLIP_HORIZONTAL ? "↔" : "",
                            rule->flips & BL_FLIP_VERTICAL ? "↕" : "");
  if (rule->chance < BL_ALWAYS)
    g_string_append_printf (text, "%d%%", rule->chance);
  return g_string_free (text, FALSE);
}

/* Most patterns use only their middle 3×3, which is then drawn larger. */
static void
show_pattern (GtkWidget *picture, const BlProject *project, guint tileset, const BlAutoRule *rule)
{
  BlMatch inner[BL_PATTERN_PLACES];
  gboolean uses_rim = FALSE;

  for (int i = 0, count = 0; i < BL_PATTERN_PLACES; i++)
    if (MAX (ABS (bl_pattern_step (i).x), ABS (bl_pattern_step (i).y)) < BL_PATTERN_REACH)
      inner[count++] = rule->pattern[i];
    else
      uses_rim |= rule->pattern[i].kind != BL_MATCH_ANY;
  bl_pattern_picture_show (picture, project, tileset, uses_rim ? rule->pattern : inner,
                           uses_rim ? BL_PATTERN_SIDE : BL_PATTERN_SIDE - 2);
}

static void
show_rule (GtkListBoxRow *row, const BlProject *project, const BlAutoTiler *tiler, guint index)
{
  const BlAutoRule *rule = bl_auto_tiler_get_rule (tiler, index);
  GtkWidget *check = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  GtkWidget *pattern = gtk_widget_get_next_sibling (check);
  GtkWidget *result = gtk_widget_get_next_sibling (pattern);
  g_autoptr (GdkTexture) texture = bl_rule_result_picture_new (project, rule, RESULT_PIXELS);
  g_autofree char *summary = summarise_rule (rule);
  g_autofree char *name = g_strdup_printf (_ ("Rule %u"), index + 1);

  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), rule->is_enabled);
  show_pattern (pattern, project, tiler->tileset, rule);
  gtk_image_set_from_paintable (GTK_IMAGE (result), GDK_PAINTABLE (texture));
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (result)), summary);
  bl_widget_describe (row, name);
}

static void
show_layers (BlRuleWindow *window)
{
  const BlLayer *current = bl_current_auto_layer (window->state);
  g_autoptr (GPtrArray) layers = bl_list_current_auto_layers (window->state);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  guint chosen = 0;

  for (guint i = 0; i < layers->len; i++)
    g_ptr_array_add (names, ((const BlLayer *) layers->pdata[i])->name);
  g_ptr_array_find (layers, current, &chosen);
  bl_drop_down_set_names (window->layers, names, chosen);
  gtk_spin_button_set_value (window->seed, current == NULL ? 0 : current->auto_layer->seed);
  gtk_widget_set_sensitive (gtk_window_get_child (GTK_WINDOW (window)), current != NULL);
}

static void
show_choice (BlRuleWindow *window)
{
  const BlAutoTiler *tiler = bl_current_auto_tiler (window->state);
  int count = tiler == NULL ? 0 : (int) tiler->rules->len;
  int index = get_index (window);

  gtk_widget_set_sensitive (window->add, count < BL_MAX_AUTO_RULES);
  gtk_widget_set_sensitive (window->copy, index >= 0 && count < BL_MAX_AUTO_RULES);
  gtk_widget_set_sensitive (window->raise, index > 0);
  gtk_widget_set_sensitive (window->lower, index + 1 < count);
  gtk_widget_set_sensitive (window->remove, index >= 0);
  bl_rule_form_show (window->form, index);
}

static void
state_changed (BlRuleWindow *window, BlChange what)
{
  if (!(what & (BL_CHANGED_PROJECT | BL_CHANGED_LEVEL | BL_CHANGED_LAYER)) || window->state == NULL
      || bl_document_is_editing (bl_editor_state_get_document (window->state)))
    return;

  const BlAutoTiler *tiler = bl_current_auto_tiler (window->state);
  int count = tiler == NULL ? 0 : (int) tiler->rules->len;

  window->is_updating = TRUE;
  show_layers (window);
  bl_list_set_length (window->list, count, make_row);
  for (int i = 0; i < count; i++)
    show_rule (gtk_list_box_get_row_at_index (window->list, i), bl_editor_state_get_project (window->state),
               tiler, i);
  if (count > 0)
    bl_list_select (window->list, gtk_list_box_get_row_at_index (window->list, get_index (window)));
  show_choice (window);
  window->is_updating = FALSE;
}

static void
row_selected (BlRuleWindow *window, GtkListBoxRow *row)
{
  if (window->is_updating || row == NULL || window->state == NULL)
    return;
  window->rule =
      bl_auto_tiler_get_rule (bl_current_auto_tiler (window->state), gtk_list_box_row_get_index (row))->id;
  show_choice (window);
}

static void
layer_chosen (gpointer control, gpointer data)
{
  BlRuleWindow *window = data;

  if (window->is_updating)
    return;

  g_autoptr (GPtrArray) layers = bl_list_current_auto_layers (window->state);

  bl_editor_state_set_layer_id (window->state,
                                ((const BlLayer *) layers->pdata[gtk_drop_down_get_selected (control)])->id);
}

static void
seed_changed (gpointer control, gpointer data)
{
  BlRuleWindow *window = data;

  if (window->is_updating)
    return;
  bl_document_begin (bl_editor_state_get_document (window->state), _ ("Change Seed"));
  bl_layer_edit_auto_layer (bl_edit_current_auto_layer (window->state))->seed =
      gtk_spin_button_get_value_as_int (control);
  commit (window);
}

/* Takes the rule. */
static void
insert_rule (BlRuleWindow *window, int index, BlAutoRule *rule)
{
  window->rule = bl_auto_tiler_insert_rule (begin (window, _ ("Add Auto-tile Rule")), index, rule)->id;
  commit (window);
}

/* A new rule goes first, since a later one would seldom get its turn. */
static void
add_rule (BlRuleWindow *window)
{
  BlAutoRule *rule = bl_auto_rule_new ();
  int material = bl_current_material (window->state);

  if (material >= 0)
    rule->pattern[bl_pattern_place (0, 0)] = (BlMatch){ BL_MATCH_MATERIAL, material };
  bl_auto_rule_add_stamp (rule, bl_editor_state_get_project (window->state),
                          bl_editor_state_get_stamp (window->state));
  insert_rule (window, 0, rule);
}

static void
copy_rule (BlRuleWindow *window)
{
  int index = get_index (window);

  insert_rule (window, index,
               bl_shared_copy (bl_auto_tiler_get_rule (bl_current_auto_tiler (window->state), index)));
}

static void
move_rule (gpointer window, int from, int gap)
{
  GPtrArray *rules = begin (window, _ ("Move Auto-tile Rule"))->rules;
  BlAutoRule *rule = g_ptr_array_steal_index (rules, from);

  g_ptr_array_insert (rules, gap - (gap > from), rule);
  BL_RULE_WINDOW (window)->rule = rule->id;
  commit (window);
}

static void
raise_rule (BlRuleWindow *window)
{
  move_rule (window, get_index (window), get_index (window) - 1);
}

static void
lower_rule (BlRuleWindow *window)
{
  move_rule (window, get_index (window), get_index (window) + 2);
}

static void
remove_rule (BlRuleWindow *window)
{
  guint index = get_index (window);
  BlAutoTiler *tiler = begin (window, _ ("Remove Auto-tile Rule"));

  g_ptr_array_remove_index (tiler->rules, index);
  if (tiler->rules->len > 0)
    window->rule = bl_auto_tiler_get_rule (tiler, MIN (index, tiler->rules->len - 1))->id;
  commit (window);
}

static GtkWidget *
make_buttons (BlRuleWindow *window)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                              (const char *[]){ "linked", "compact", NULL }, NULL);

  window->add = bl_row_add_icon (row, "list-add-symbolic", _ ("New Rule"), G_CALLBACK (add_rule), window);
  window->copy =
      bl_row_add_icon (row, "edit-copy-symbolic", _ ("Duplicate the Rule"), G_CALLBACK (copy_rule), window);
  window->raise =
      bl_row_add_icon (row, "go-up-symbolic", _ ("Try the Rule Earlier"), G_CALLBACK (raise_rule), window);
  window->lower =
      bl_row_add_icon (row, "go-down-symbolic", _ ("Try the Rule Later"), G_CALLBACK (lower_rule), window);
  window->remove =
      bl_row_add_icon (row, "user-trash-symbolic", _ ("Remove the Rule"), G_CALLBACK (remove_rule), window);
  return GTK_WIDGET (row);
}

static GtkWidget *
make_list_side (BlRuleWindow *window)
{
  GtkGrid *fields = bl_fields_new ();

  gtk_widget_set_css_classes (GTK_WIDGET (fields), (const char *[]){ "panel-bar", "dense", NULL });
  window->layers =
      bl_control_watch (gtk_drop_down_new_from_strings ((const char *[]){ NULL }), layer_chosen, window);
  bl_drop_down_prepare (bl_fields_add (fields, _ ("_Layer"), window->layers), _ ("Auto layer"));
  window->seed = bl_control_watch (bl_fields_add_number (fields, _ ("_Seed"), 0, BL_MAX_AUTO_SEED, 0),
                                   seed_changed, window);
  window->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (window->list), "layer-list");
  bl_widget_describe (window->list, _ ("The first rule that fits a cell gives its tile"));
  g_signal_connect_swapped (window->list, "row-selected", G_CALLBACK (row_selected), window);
  bl_list_allow_dragging (window->list, move_rule, window);
  bl_fields_add (fields, NULL,
                 g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", window->list, "vexpand", TRUE, "has-frame",
                               TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, "width-request", LIST_WIDTH,
                               NULL));
  bl_fields_add (fields, NULL, make_buttons (window));
  return GTK_WIDGET (fields);
}

static gboolean
run_editor_action (GtkWidget *window, GVariant *name, gpointer unused)
{
  return gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (window))),
                                     g_variant_get_string (name, NULL), NULL);
}

static void
bl_rule_window_dispose (GObject *object)
{
  GtkWindow *editor = gtk_window_get_transient_for (GTK_WINDOW (object));

  if (editor != NULL)
    g_object_set_data (G_OBJECT (editor), WINDOW_KEY, NULL);
  g_clear_object (&BL_RULE_WINDOW (object)->state);
  G_OBJECT_CLASS (bl_rule_window_parent_class)->dispose (object);
}

static void
bl_rule_window_class_init (BlRuleWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = bl_rule_window_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, run_editor_action, "s",
                                "win.undo");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, run_editor_action,
                                "s", "win.redo");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, run_editor_action, "s",
                                "win.save");
}

static void
bl_rule_window_init (BlRuleWindow *window)
{
}

void
bl_rule_window_open (BlWindow *editor)
{
  BlRuleWindow *window = g_object_get_data (G_OBJECT (editor), WINDOW_KEY);

  if (window == NULL)
    {
      GtkBox *sides = g_object_new (GTK_TYPE_BOX, NULL);

      window = g_object_new (BL_TYPE_RULE_WINDOW, "title", _ ("Auto-tile Rules"), "transient-for", editor,
                             "destroy-with-parent", TRUE, "child", sides, NULL);
      window->state = g_object_ref (bl_window_get_state (editor));
      window->form = bl_rule_form_new (window->state);
      gtk_box_append (sides, make_list_side (window));
      gtk_box_append (sides, GTK_WIDGET (window->form));
      g_object_set_data (G_OBJECT (editor), WINDOW_KEY, window);
      bl_editor_state_observe (window->state, G_CALLBACK (state_changed), window);
    }
  gtk_window_present (GTK_WINDOW (window));
}
