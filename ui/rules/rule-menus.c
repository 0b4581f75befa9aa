/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/rules/rule-menus.h"

#include "ui/objects/pick-tool.h"
#include "ui/rules/rule-commands.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PLACE_KEY "bl-rule-place"
#define INDEX_KEY "bl-index"
#define SPACING 6
#define MOST_IN_ONE_COLUMN 10
#define LIST_HEIGHT 360
#define LABEL_CHARACTERS 26
#define TEXT_WIDTH 280
#define TEXT_HEIGHT 90
#define SECOND_DIGITS 2
#define SECOND_STEP 0.1

typedef struct
{
  BlWindow *window;
  GtkPopover *popover;
  GtkBox *box;
  BlRuleSpot *spot;
  GArray *choices;  /* BlClause, or NULL */
  GtkWidget *field; /* for a number, a name or a text, or NULL */
  char *first_text; /* of the field, or NULL once the user has accepted, chosen or cancelled */
  GtkLabel *problem;
} Menu;

static void
free_menu (gpointer data)
{
  Menu *menu = data;

  bl_rule_spot_free (menu->spot);
  g_clear_pointer (&menu->choices, g_array_unref);
  g_free (menu->first_text);
  g_free (menu);
}

/* Closes the menu. Returns its spot, or NULL if the project has changed under it. */
static const BlRuleSpot *
close_menu (Menu *menu)
{
  g_clear_pointer (&menu->first_text, g_free);
  gtk_popover_popdown (menu->popover);
  return menu->spot->scope.owner.project == bl_editor_state_get_project (menu->spot->state) ? menu->spot
                                                                                            : NULL;
}

static GtkWidget *
make_item (Menu *menu, const char *text, GCallback clicked, int index)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", LABEL_CHARACTERS, NULL);
  GtkWidget *item = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  g_object_set_data (G_OBJECT (item), INDEX_KEY, GINT_TO_POINTER (index));
  g_signal_connect (item, "clicked", clicked, menu);
  return item;
}

static void
choice_clicked (GObject *item, Menu *menu)
{
  if (close_menu (menu) != NULL)
    bl_rule_spot_put (menu->spot, &g_array_index (menu->choices, BlClause,
                                                  GPOINTER_TO_INT (g_object_get_data (item, INDEX_KEY))));
}

static char *
label_clause (const BlRuleSpot *spot, const BlClause *clause)
{
  return spot->place.argument >= 0 ? bl_argument_label (&spot->scope.owner, clause, spot->place.argument)
                                   : g_strdup (_ (bl_verb_info (clause->verb)->label));
}

/* Takes the choices. */
static void
add_choices (Menu *menu, GArray *choices)
{
  const BlRuleSpot *spot = menu->spot;
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "hexpand", TRUE, NULL);
  g_autofree char *current =
      spot->place.argument >= BL_PHRASE_VERB ? label_clause (spot, spot->clause) : NULL;
  int rows = (int) (choices->len > MOST_IN_ONE_COLUMN ? (choices->len + 1) / 2 : choices->len);

  menu->choices = choices;
  for (int i = 0; i < (int) choices->len; i++)
    {
      g_autofree char *label = label_clause (spot, &g_array_index (choices, BlClause, i));
      GtkWidget *item = make_item (menu, label, G_CALLBACK (choice_clicked), i);

      bl_widget_set_css_class (item, "current", g_strcmp0 (label, current) == 0);
      gtk_grid_attach (grid, item, i / rows, i % rows, 1, 1);
    }
  gtk_box_append (menu->box,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vscrollbar-policy",
                                rows > MOST_IN_ONE_COLUMN ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER,
                                "propagate-natural-width", TRUE, "propagate-natural-height", TRUE,
                                "max-content-height", LIST_HEIGHT, "visible", rows > 0, NULL));
}

static char *
read_field (GtkWidget *field)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  char *text;

  if (GTK_IS_SPIN_BUTTON (field))
    {
      gtk_spin_button_update (GTK_SPIN_BUTTON (field));
      return g_strdup (
          g_ascii_formatd (number, sizeof number, "%g", gtk_spin_button_get_value (GTK_SPIN_BUTTON (field))));
    }
  if (GTK_IS_ENTRY (field))
    return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (field))));
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (field)), "text", &text, NULL);
  return text;
}

static void
field_accepted (Menu *menu)
{
  const BlRuleSpot *spot = menu->spot;
  g_autofree char *text = read_field (menu->field);
  g_autoptr (GArray) clauses = bl_clauses_new ();
  const BlClause *clause =
      bl_clauses_add_typed (clauses, &spot->scope, spot->clause, spot->place.argument, text);
  g_autofree char *problem = *text == '\0'
                                 ? g_strdup (_ ("it cannot be empty"))
                                 : bl_rule_check_argument (&spot->scope.owner, spot->scope.counters,
                                                           spot->scope.event, clause, spot->place.argument);

  bl_label_show (menu->problem, problem);
  if (problem == NULL && close_menu (menu) != NULL)
    bl_rule_spot_put (spot, clause);
}

/* A click beside the menu must not lose what was typed. */
static void
field_left (Menu *menu)
{
  g_autofree char *text = read_field (menu->field);

  if (menu->first_text != NULL && !g_str_equal (text, menu->first_text))
    field_accepted (menu);
}

static gboolean
field_key_pressed (Menu *menu, guint key, guint code, GdkModifierType modifiers)
{
  if (key == GDK_KEY_Escape)
    close_menu (menu);
  else if (key == GDK_KEY_Return && modifiers & GDK_CONTROL_MASK)
    field_accepted (menu);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
watch_field (Menu *menu)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  menu->first_text = read_field (menu->field);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (field_key_pressed), menu);
  gtk_widget_add_controller (GTK_WIDGET (menu->popover), keys);
  g_signal_connect_swapped (menu->popover, "closed", G_CALLBACK (field_left), menu);
}

static GtkWidget *
make_text_field (Menu *menu, const BlArgument *argument)
{
  GtkTextView *view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                                    "left-margin", SPACING, "top-margin", SPACING, NULL);

  menu->field = GTK_WIDGET (view);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), argument->is_quoted ? argument->text : "", -1);
  g_signal_emit_by_name (view, "select-all", TRUE);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE, "min-content-width",
                       TEXT_WIDTH, "min-content-height", TEXT_HEIGHT, NULL);
}

static GtkWidget *
make_field (Menu *menu, BlSlot slot)
{
  const BlArgument *argument = &menu->spot->clause->arguments[menu->spot->place.argument];
  const BlSlotInfo *info = bl_slot_info (slot);
  double number = 0;

  if (slot == BL_SLOT_TEXT)
    return make_text_field (menu, argument);
  if (bl_slot_takes_number (slot))
    {
      menu->field =
          gtk_spin_button_new_with_range (info->least, info->most, slot == BL_SLOT_SECONDS ? SECOND_STEP : 1);
      gtk_spin_button_set_digits (GTK_SPIN_BUTTON (menu->field), slot == BL_SLOT_SECONDS ? SECOND_DIGITS : 0);
      bl_rule_owner_read_number (&menu->spot->scope.owner, argument, &number);
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (menu->field), number);
    }
  else
    menu->field = g_object_new (GTK_TYPE_ENTRY, "placeholder-text",
                                slot == BL_SLOT_SIGNAL ? _ ("A new signal") : _ ("A new counter"), NULL);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (menu->field)), "activate",
                            G_CALLBACK (field_accepted), menu);
  return menu->field;
}

static void
add_field (Menu *menu, BlSlot slot)
{
  const BlSlotInfo *info = bl_slot_info (slot);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, NULL);
  GtkWidget *field = make_field (menu, slot);
  GtkWidget *accept = g_object_new (GTK_TYPE_BUTTON, "label", _ ("OK"), "valign", GTK_ALIGN_END, NULL);
  g_autofree char *what =
      bl_slot_takes_number (slot)
          /* Translators: what a number is, such as "a time in seconds", and its range. */
          ? g_strdup_printf (_ ("%s, from %g to %g"), _ (info->label), info->least, info->most)
          : g_strdup (_ (info->label));
  GtkWidget *caption =
      g_object_new (GTK_TYPE_LABEL, "label", what, "xalign", 0.0, "wrap", TRUE, "max-width-chars",
                    LABEL_CHARACTERS, "mnemonic-widget", menu->field, NULL);

  menu->problem = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "max-width-chars",
                                LABEL_CHARACTERS, "visible", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (menu->problem), "error");
  gtk_widget_add_css_class (caption, "details");
  gtk_widget_add_css_class (GTK_WIDGET (row), "dense");
  gtk_accessible_update_property (GTK_ACCESSIBLE (menu->field), GTK_ACCESSIBLE_PROPERTY_LABEL, what, -1);
  gtk_widget_set_hexpand (field, TRUE);
  g_signal_connect_swapped (accept, "clicked", G_CALLBACK (field_accepted), menu);
  gtk_box_append (row, field);
  gtk_box_append (row, accept);
  gtk_box_append (menu->box, caption);
  gtk_box_append (menu->box, GTK_WIDGET (row));
  gtk_box_append (menu->box, GTK_WIDGET (menu->problem));
  watch_field (menu);
}

static gboolean
takes_object (const BlRuleSpot *spot)
{
  BlSlot slot = bl_verb_info (spot->clause->verb)->slots[spot->place.argument];

  return slot >= BL_SLOT_ACTOR && slot <= BL_SLOT_AREA;
}

static void
object_picked (BlEditorState *state, guint id, gpointer place)
{
  g_autoptr (BlRuleSpot) spot = bl_rule_spot_new (state, place);

  if (spot != NULL && takes_object (spot))
    bl_rule_spot_put_object (spot, id);
}

static void
pick_clicked (GObject *item, Menu *menu)
{
  close_menu (menu);
  bl_window_pick_object (menu->window, object_picked, g_memdup2 (&menu->spot->place, sizeof (BlRulePlace)),
                         g_free);
}

static void
add_arguments (Menu *menu)
{
  const BlRuleSpot *spot = menu->spot;
  BlSlot slot = bl_verb_info (spot->clause->verb)->slots[spot->place.argument];

  if (bl_slot_takes_number (slot) || bl_slot_takes_new_name (slot))
    add_field (menu, slot);
  add_choices (menu, bl_rule_offer_arguments (&spot->scope, spot->clause, spot->place.argument));
  if (!takes_object (spot))
    return;
  gtk_box_append (menu->box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (menu->box, make_item (menu, _ ("Pick on the Canvas"), G_CALLBACK (pick_clicked), 0));
}

typedef enum
{
  NEGATE,
  MOVE_UP,
  MOVE_DOWN,
  DUPLICATE,
  REMOVE,
} Command;

static void
command_clicked (GObject *item, Menu *menu)
{
  Command command = GPOINTER_TO_INT (g_object_get_data (item, INDEX_KEY));

  if (close_menu (menu) == NULL)
    return;
  if (command == NEGATE)
    bl_rule_spot_negate (menu->spot);
  else if (command == DUPLICATE)
    bl_rule_spot_duplicate_rule (menu->spot);
  else if (command == REMOVE)
    bl_rule_spot_remove (menu->spot);
  else
    bl_rule_spot_move (menu->spot, command == MOVE_UP ? -1 : 1);
}

static void
add_command (Menu *menu, Command command, const char *label, gboolean is_possible)
{
  GtkWidget *item = make_item (menu, label, G_CALLBACK (command_clicked), command);

  gtk_widget_set_sensitive (item, is_possible);
  gtk_box_append (menu->box, item);
}

static void
add_commands (Menu *menu)
{
  const BlRuleSpot *spot = menu->spot;
  gboolean is_rule = spot->place.clause == 0;

  gtk_box_set_spacing (menu->box, 0);
  if (!is_rule && bl_verb_info (spot->clause->verb)->part == BL_PART_IF)
    add_command (menu, NEGATE, spot->clause->is_negated ? _ ("Take “not” Away") : _ ("Put “not” Before It"),
                 TRUE);
  add_command (menu, MOVE_UP, is_rule ? _ ("Move the Rule Up") : _ ("Move Up"),
               bl_rule_spot_can_move (spot, -1));
  add_command (menu, MOVE_DOWN, is_rule ? _ ("Move the Rule Down") : _ ("Move Down"),
               bl_rule_spot_can_move (spot, 1));
  if (is_rule)
    add_command (menu, DUPLICATE, _ ("Duplicate the Rule"), spot->rules->len < BL_MAX_RULES);
  add_command (menu, REMOVE, is_rule ? _ ("Remove the Rule") : _ ("Remove"), bl_rule_spot_can_remove (spot));
}

static void
add_verbs (Menu *menu)
{
  static const char *const headings[] = {
    [BL_PART_WHEN] = N_ ("When…"),
    [BL_PART_IF] = N_ ("Only if…"),
    [BL_PART_DO] = N_ ("Do…"),
  };
  const BlRuleSpot *spot = menu->spot;
  const BlClause *old = spot->place.argument == BL_PHRASE_VERB ? spot->clause : NULL;
  BlRulePart part = old != NULL                                      ? bl_verb_info (old->verb)->part
                    : spot->place.argument == BL_PLACE_ADD_CONDITION ? BL_PART_IF
                    : spot->place.argument == BL_PLACE_ADD_ACTION    ? BL_PART_DO
                                                                     : BL_PART_WHEN;
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", _ (headings[part]), "xalign", 0.0, NULL);

  gtk_widget_add_css_class (heading, "details");
  gtk_box_append (menu->box, heading);
  add_choices (menu, bl_rule_offer_verbs (&spot->scope, part, old));
}

static void
make_popover (GtkMenuButton *button, gpointer unused)
{
  BlWindow *window = BL_WINDOW (gtk_widget_get_root (GTK_WIDGET (button)));
  BlRuleSpot *spot =
      bl_rule_spot_new (bl_window_get_state (window), bl_rule_button_get_place (GTK_WIDGET (button)));

  if (spot == NULL)
    {
      gtk_menu_button_set_popover (button, NULL);
      return;
    }

  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING / 2, NULL);
  GtkPopover *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  Menu *menu = g_memdup2 (&(Menu){ window, popover, box, spot }, sizeof *menu);

  g_object_set_data_full (G_OBJECT (popover), "bl-menu", menu, free_menu);
  gtk_widget_add_css_class (GTK_WIDGET (popover), "choices");
  if (spot->place.argument >= 0)
    add_arguments (menu);
  else if (spot->place.argument == BL_PLACE_MENU)
    add_commands (menu);
  else
    add_verbs (menu);
  gtk_menu_button_set_popover (button, GTK_WIDGET (popover));
}

void
bl_rule_button_set_place (GtkMenuButton *button, const BlRulePlace *place)
{
  if (bl_rule_button_get_place (GTK_WIDGET (button)) == NULL)
    gtk_menu_button_set_create_popup_func (button, make_popover, NULL, NULL);
  g_object_set_data_full (G_OBJECT (button), PLACE_KEY, g_memdup2 (place, sizeof *place), g_free);
}

const BlRulePlace *
bl_rule_button_get_place (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), PLACE_KEY);
}
